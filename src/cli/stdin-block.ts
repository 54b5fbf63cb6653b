import { readSync } from 'node:fs';

export const STDIN = 0;

export interface Block {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** How to go on. Node's stream deals with a descriptor that cannot block, and reports one that fails. */
  readonly next: 'block' | 'stream' | 'end';
}

/** Waits for at least `least` bytes, or for the end, and takes up to `most`. */
export function readBlock(least: number, most: number): Block {
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(most).buffer);
  let filled = 0;
  let next: Block['next'] = 'block';
  try {
    while (filled < least && next === 'block') {
      const count = readSync(STDIN, bytes, filled, most - filled, null);
      filled += count;
      if (count === 0) next = 'end';
    }
  } catch {
    next = 'stream';
  }
  return { bytes: filled < most ? bytes.slice(0, filled) : bytes, next };
}
