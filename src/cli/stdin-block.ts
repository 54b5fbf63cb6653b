import { readSync } from 'node:fs';
import { MAX_READ_BYTES } from '../input/chunks.js';

export const STDIN = 0;

export interface Block {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** How to go on. Node's stream deals with a descriptor that cannot block, and reports one that fails. */
  readonly next: 'block' | 'stream' | 'end';
}

export function readBlock(): Block {
  const { buffer } = Buffer.allocUnsafeSlow(MAX_READ_BYTES);
  const bytes = new Uint8Array(buffer);
  let filled = 0;
  try {
    while (filled < bytes.length) {
      const count = readSync(STDIN, bytes, filled, bytes.length - filled, null);
      if (count === 0) return { bytes: bytes.subarray(0, filled), next: 'end' };
      filled += count;
    }
  } catch {
    return { bytes: bytes.subarray(0, filled), next: 'stream' };
  }
  return { bytes, next: 'block' };
}
