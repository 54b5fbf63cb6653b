import { readSync } from 'node:fs';

export interface Block {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** How to go on. Node's stream deals with a descriptor that cannot block, and reports one that fails. */
  readonly next: 'block' | 'stream' | 'end';
}

export function roomFor(bytes: number): ArrayBuffer {
  return Buffer.allocUnsafeSlow(bytes).buffer;
}

/** Waits until the block holds `least` bytes, or for the end, and takes what fits in `room`. It opens with `carried`. */
export function readBlock(descriptor: number, least: number, room: ArrayBuffer, carried?: Uint8Array): Block {
  const bytes = new Uint8Array(room);
  const most = bytes.length;
  if (carried) bytes.set(carried);
  let filled = carried?.length ?? 0;
  let next: Block['next'] = 'block';
  try {
    while (filled < least && next === 'block') {
      const count = readSync(descriptor, bytes, filled, most - filled, null);
      filled += count;
      if (count === 0) next = 'end';
    }
  } catch {
    next = 'stream';
  }
  return { bytes: filled < most ? bytes.slice(0, filled) : bytes, next };
}
