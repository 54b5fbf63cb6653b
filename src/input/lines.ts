import { LIMITS } from './limits.js';

/** Whole lines of one chunk that need no cleaning. */
export interface LineRun {
  readonly chunk: Buffer;
  readonly ends: ArrayLike<number>;
  /** The first line: its place in `ends`, its position and its number. */
  readonly index: number;
  readonly start: number;
  readonly number: number;
}

export interface LineHandler {
  /** Takes as many of the lines as it has a quick way for, and says how many. The next one then comes to `line`. */
  run(lines: LineRun): number;
  /** A line without its ending or colour. */
  line(bytes: Buffer, start: number, end: number, number: number): void;
  /** The next part of a line that is too long to hold. */
  longLine(part: Buffer, number: number, place: 'first' | 'middle' | 'last'): void;
}

export interface FoundLines {
  /** The position of each line feed. */
  readonly ends: ArrayLike<number>;
  /** False only if there is no terminal escape and no no-break space. */
  readonly mayNeedCleaning: boolean;
}

const LINE_FEED = 0x0a;
const ESCAPE = 0x1b;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches terminal escapes.
const TERMINAL_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]_][^\x07\x1b]*(?:\x07|\x1b\\)|\([A-Z])/g;

/** A page or a chat window turns spaces into these, and they are copied along. */
const NO_BREAK_SPACE = Buffer.from('\u00a0');

/** Works on UTF-8 bytes read as Latin-1 too, because an escape sequence is ASCII. */
export function withoutColour(text: string): string {
  return text.replace(TERMINAL_ESCAPE, '');
}

function needsCleaning(bytes: Buffer): boolean {
  return bytes.includes(ESCAPE) || bytes.includes(NO_BREAK_SPACE);
}

function cleaned(bytes: Buffer): Buffer {
  return Buffer.from(withoutColour(bytes.toString('latin1')).replaceAll('\xc2\xa0', ' '), 'latin1');
}

export function findLines(chunk: Buffer): FoundLines {
  const ends: number[] = [];
  for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, end + 1)) ends.push(end);
  return { ends, mayNeedCleaning: needsCleaning(chunk) };
}

/** Cuts chunks into numbered lines. */
export class LineSplitter {
  count = 0;
  private carried: Buffer[] = [];
  private carriedBytes = 0;
  private inLongLine = false;

  constructor(
    private readonly handler: LineHandler,
    private readonly find = findLines,
  ) {}

  push(chunk: Buffer): void {
    const { ends, mayNeedCleaning } = this.find(chunk);
    let start = 0;
    for (let index = 0; index < ends.length; index++) {
      if (index === 0 && (this.carriedBytes > 0 || this.inLongLine)) {
        this.carry(chunk.subarray(0, ends[0]));
        this.end();
      } else {
        const taken = mayNeedCleaning ? 0 : this.handler.run({ chunk, ends, index, start, number: this.count + 1 });
        this.count += taken;
        index += taken;
        if (taken > 0) start = (ends[index - 1] as number) + 1;
        if (index === ends.length) break;
        this.emit(chunk, start, ends[index] as number, mayNeedCleaning);
      }
      start = (ends[index] as number) + 1;
    }
    if (start < chunk.length) this.carry(chunk.subarray(start));
  }

  /** Ends the line in progress, if there is one. */
  end(): void {
    if (this.inLongLine) {
      this.inLongLine = false;
      this.handler.longLine(Buffer.alloc(0), this.count, 'last');
    } else if (this.carriedBytes > 0) {
      const line = Buffer.concat(this.takeCarried());
      this.emit(line, 0, line.length, true);
    }
  }

  private carry(part: Buffer): void {
    if (this.inLongLine) {
      this.handler.longLine(part, this.count, 'middle');
      return;
    }
    this.carried.push(part);
    this.carriedBytes += part.length;
    if (this.carriedBytes <= LIMITS.lineBytes) return;
    this.inLongLine = true;
    this.count++;
    for (const [index, held] of this.takeCarried().entries()) {
      this.handler.longLine(held, this.count, index === 0 ? 'first' : 'middle');
    }
  }

  private takeCarried(): Buffer[] {
    const parts = this.carried;
    this.carried = [];
    this.carriedBytes = 0;
    return parts;
  }

  private emit(bytes: Buffer, start: number, end: number, mayNeedCleaning: boolean): void {
    if (mayNeedCleaning && needsCleaning(bytes.subarray(start, end))) {
      const plain = cleaned(bytes.subarray(start, end));
      this.emit(plain, 0, plain.length, false);
      return;
    }
    let last = end;
    while (last > start && bytes[last - 1] === 0x0d) last--;
    this.handler.line(bytes, start, last, ++this.count);
  }
}
