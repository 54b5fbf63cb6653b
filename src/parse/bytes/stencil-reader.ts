import { unescaped } from './escapes.js';
import { FIELD_SIZE, KEY_ESCAPED } from './fields.js';
import { Stencil, type StencilledLine } from './stencil.js';
import { utf8 } from './utf8.js';
import { STENCIL_SLOT_BITS, TEXT_SLOT_BITS } from './wasm.js';

const OTHER_LINE = 0;
const KNOWN_STENCIL = 1;
const DAY = 86_400_000;
const NO_STENCIL = new Stencil(false, '', '', [], [], -1, 0, 0, false);

/**
 * Reads the records that assembly/zap.ts writes. That code keeps stencils and texts as bytes in numbered slots, and
 * this keeps their decoded forms under the same numbers. So it must read every record, in order.
 *
 *     record   0, for a line that is not a usual one
 *              1, slot, filling
 *              2, slot, stencil, filling
 *     stencil  is error, ID field, body, end, ends line, logger text, message text, count, each field and its key text
 *     filling  days, milliseconds, body, and the ID text if the stencil has an ID field
 *     text     slot; or, when it is new there, the inverted slot, start and end
 */
export class StencilReader {
  private readonly stencils: Stencil[] = new Array((1 << STENCIL_SLOT_BITS) + 1).fill(NO_STENCIL);
  private readonly texts: string[] = new Array((1 << TEXT_SLOT_BITS) + 1).fill('');
  private at = 0;

  constructor(private readonly words: Int32Array) {}

  /** `from` is the first record's place in `words`. */
  lines(bytes: Buffer, from: number, count: number): (StencilledLine | undefined)[] {
    const lines = new Array<StencilledLine | undefined>(count);
    this.at = from;
    for (let index = 0; index < count; index++) lines[index] = this.next(bytes);
    return lines;
  }

  line(bytes: Buffer, from: number): StencilledLine | undefined {
    this.at = from;
    return this.next(bytes);
  }

  /** The text in a slot, as `intern` numbers them. */
  textIn(slot: number, bytes: Buffer, start: number, end: number): string {
    if (slot >= 0) return this.texts[slot] as string;
    const text = utf8(bytes, start, end);
    this.texts[~slot] = text;
    return text;
  }

  private next(bytes: Buffer): StencilledLine | undefined {
    const { words, stencils } = this;
    const kind = words[this.at++];
    if (kind === OTHER_LINE) return undefined;
    const slot = words[this.at++] as number;
    if (kind !== KNOWN_STENCIL) stencils[slot] = this.stencil(bytes);
    const stencil = stencils[slot] as Stencil;
    const { at } = this;
    this.at = at + 3;
    return {
      stencil,
      time: (words[at] as number) * DAY + (words[at + 1] as number),
      body: words[at + 2] as number,
      reconcileId: stencil.idIndex < 0 ? '' : this.text(bytes),
    };
  }

  private stencil(bytes: Buffer): Stencil {
    const { words, at } = this;
    this.at = at + 5;
    const logger = this.text(bytes);
    const message = this.text(bytes);
    const count = words[this.at++] as number;
    const keys = new Array<string>(count);
    const fields = new Array<number>(count * FIELD_SIZE);
    for (let index = 0, to = 0; index < count; index++) {
      let from = this.at;
      this.at = from + FIELD_SIZE;
      while (from < this.at) fields[to++] = words[from++] as number;
      const key = this.text(bytes);
      keys[index] = (fields[to - 1] as number) & KEY_ESCAPED ? unescaped(key) : key;
    }
    const idIndex = words[at + 1] as number;
    return new Stencil(
      words[at] === 1,
      logger,
      message,
      keys,
      fields,
      idIndex,
      words[at + 2] as number,
      words[at + 3] as number,
      words[at + 4] === 1,
    );
  }

  private text(bytes: Buffer): string {
    const { words, at } = this;
    const slot = words[at] as number;
    this.at = slot >= 0 ? at + 1 : at + 3;
    return slot >= 0
      ? (this.texts[slot] as string)
      : this.textIn(slot, bytes, words[at + 1] as number, words[at + 2] as number);
  }
}
