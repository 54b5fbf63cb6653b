import { MAX_CHUNK_BYTES } from '../../input/chunks.js';
import { LIMITS } from '../../input/limits.js';
import { type FoundLines, findLines } from '../../input/lines.js';
import { FIELD_SIZE } from './fields.js';
import { type JsonScanner, MALFORMED, PlainJsonScanner, type ZapOpening } from './json-scanner.js';

interface Exports {
  setUpJson(table: number, fields: number, depth: number): void;
  setUpIntern(slots: number, slotBits: number, slotBytes: number): void;
  scan(base: number, start: number, end: number): number;
  scanZap(base: number, start: number, end: number): number;
  findLines(base: number, length: number, out: number): number;
  intern(text: number, length: number): number;
}

/** Only the DOM's typings declare it. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const PAGE_BYTES = 64 * 1024;
const TABLE_LENGTH = LIMITS.fieldsPerLine * FIELD_SIZE;
/** A line taken out of an envelope has room of its own, so that it does not displace the chunk around it. */
const SMALL_BYTES = 8 * 1024;
const SLOT_BITS = 10;
/** An odd number of cache lines, so that the slots spread over the processor's whole cache. */
const SLOT_BYTES = 5 * 64;
const LONGEST_INTERNED = SLOT_BYTES - 20;

// Memory, in order. The table's length in use and zap's opening come first.
const TABLE = 64;
const SLOTS = TABLE + 4 * TABLE_LENGTH;
const SMALL_BASE = SLOTS + (SLOT_BYTES << SLOT_BITS);
const CHUNK_BASE = SMALL_BASE + SMALL_BYTES;
const LINE_ENDS = CHUNK_BASE + MAX_CHUNK_BYTES + 64;
const MEMORY_BYTES = LINE_ENDS + 4 * MAX_CHUNK_BYTES;

/** Runs the code in assembly/. A chunk is copied into its memory once, and scanned there line by line. */
export class SimdJsonScanner implements JsonScanner {
  readonly table: Int32Array;
  used = 0;
  readonly opening: ZapOpening;
  private readonly code: Exports;
  private readonly memory: Uint8Array;
  private readonly words: Int32Array;
  private readonly strings: string[] = new Array(1 << SLOT_BITS).fill('');
  private readonly forLongLines = new PlainJsonScanner();
  private small: Buffer | undefined;
  private chunk: Buffer | undefined;

  constructor(binary: Uint8Array) {
    // Sized once: growing it would detach a buffer, after which V8 checks every typed array access in the process.
    const memory = new WebAssembly.Memory({ initial: Math.ceil(MEMORY_BYTES / PAGE_BYTES) });
    const { buffer } = memory;
    this.code = { ...new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } }).exports };
    this.code.setUpJson(TABLE, LIMITS.fieldsPerLine, LIMITS.jsonDepth);
    this.code.setUpIntern(SLOTS, SLOT_BITS, SLOT_BYTES);
    this.memory = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.table = new Int32Array(buffer, TABLE, TABLE_LENGTH);
    this.opening = { time: new Float64Array(buffer, 8, 1), parts: new Int32Array(buffer, 16, 5) };
  }

  scan(bytes: Buffer, start: number, end: number): number {
    const base = this.baseOf(bytes) || this.load(bytes);
    if (base === 0) return this.scanLongLine(bytes, start, end);
    const result = this.code.scan(base, start, end);
    this.used = this.words[0] as number;
    return result;
  }

  scanZap(bytes: Buffer, start: number, end: number): number {
    const base = this.baseOf(bytes) || this.load(bytes);
    const result = base === 0 ? MALFORMED : this.code.scanZap(base, start, end);
    this.used = this.words[0] as number;
    return result;
  }

  findLines(chunk: Buffer): FoundLines {
    const base = this.baseOf(chunk) || this.load(chunk);
    if (base === 0) return findLines(chunk);
    const result = this.code.findLines(base, chunk.length, LINE_ENDS);
    const count = result < 0 ? ~result : result;
    return { ends: this.words.slice(LINE_ENDS / 4, LINE_ENDS / 4 + count), mayNeedCleaning: result < 0 };
  }

  intern(bytes: Buffer, start: number, end: number): string | undefined {
    const base = this.baseOf(bytes);
    if (base === 0 || end - start > LONGEST_INTERNED) return undefined;
    const slot = this.code.intern(base + start, end - start);
    if (slot >= 0) return this.strings[slot];
    const text = bytes.toString('utf8', start, end);
    this.strings[~slot] = text;
    return text;
  }

  /** Where these bytes are in memory, or 0. */
  private baseOf(bytes: Buffer): number {
    return bytes === this.chunk ? CHUNK_BASE : bytes === this.small ? SMALL_BASE : 0;
  }

  private load(bytes: Buffer): number {
    if (bytes.length > MAX_CHUNK_BYTES) return 0;
    if (bytes.length <= SMALL_BYTES) this.small = bytes;
    else this.chunk = bytes;
    const base = this.baseOf(bytes);
    this.memory.set(bytes, base);
    return base;
  }

  private scanLongLine(bytes: Buffer, start: number, end: number): number {
    const result = this.forLongLines.scan(bytes, start, end);
    this.used = this.forLongLines.used;
    this.table.set(this.forLongLines.table.subarray(0, this.used));
    return result;
  }
}
