/**
 * What lines have in common when they differ only in time and reconcile ID. An operator says the same things about an
 * object on every pass, so most lines fit a stencil that an earlier one has left, and need no scanning or decoding.
 */
export class Stencil {
  /** The fields' texts, as far as they have been asked for. */
  readonly texts: (string | undefined)[];
  /** The logger is one of the fields, and not in its usual place. */
  readonly hasLateLogger: boolean;
  /** The field that differs is the first with its key. */
  readonly hasIdInGap: boolean;
  /** Each question, followed by its answer. There are only a few. */
  private readonly answers: unknown[] = [];

  /** Positions are those of the first line that had this stencil. */
  constructor(
    readonly isError: boolean,
    readonly logger: string,
    readonly message: string,
    readonly keys: readonly string[],
    readonly fields: number[],
    /** The field that differs from line to line, or -1. */
    readonly idIndex: number,
    readonly body: number,
    readonly end: number,
    /** Nothing follows the object. */
    readonly endsLine: boolean,
  ) {
    this.texts = new Array(keys.length);
    this.hasIdInGap = idIndex >= 0 && keys.indexOf('reconcileID') === idIndex;
    this.hasLateLogger = logger === '' && keys.includes('logger');
  }

  answer<Line, Answer>(question: (line: Line) => Answer, line: Line): Answer {
    const { answers } = this;
    for (let at = 0; at < answers.length; at += 2) if (answers[at] === question) return answers[at + 1] as Answer;
    const answer = question(line);
    answers.push(question, answer);
    return answer;
  }
}

/** A line as a stencil, and what fills it in. */
export interface StencilledLine {
  readonly stencil: Stencil;
  readonly time: number;
  /** The position after the time. */
  readonly body: number;
  readonly reconcileId: string;
}
