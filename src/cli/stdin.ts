import { fstatSync, readSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_READ_BYTES } from '../input/chunks.js';

const STDIN = 0;
const LINE_FEED = 0x0a;

/** It leaves `process.stdin` alone where it can, since opening that makes a pipe non-blocking. */
export function stdinIsTerminal(): boolean {
  return !isPipeOrFile() && process.stdin.isTTY === true;
}

function isPipeOrFile(): boolean {
  try {
    const stats = fstatSync(STDIN);
    return process.platform !== 'win32' && (stats.isFIFO() || stats.isSocket() || stats.isFile());
  } catch {
    return false;
  }
}

/** The number of bytes read. Nothing if the descriptor cannot block, or fails: Node's stream deals with both. */
function readInto(block: Buffer, at: number): number | undefined {
  try {
    return readSync(STDIN, block, at, block.length - at, null);
  } catch {
    return undefined;
  }
}

/**
 * Reads stdin to its end, blocking the process while it waits. That takes a fraction of the time of Node's stream, and
 * suits a command that has nothing else to do.
 */
export async function* wholeStdin(): AsyncGenerator<Buffer> {
  if (!isPipeOrFile()) return yield* process.stdin;
  for (let rest = Buffer.alloc(0); ; await nextTurn()) {
    const block = Buffer.allocUnsafeSlow(MAX_READ_BYTES);
    let given = 0;
    let filled = rest.copy(block);
    while (filled < block.length) {
      const count = readInto(block, filled);
      if (!count) {
        yield block.subarray(given, filled);
        if (count === undefined) yield* process.stdin;
        return;
      }
      filled += count;
      // Whole lines need no joining. What has no line ends, such as an archive, goes on as it comes.
      const length = block.subarray(given, filled).lastIndexOf(LINE_FEED) + 1 || filled - given;
      yield block.subarray(given, given + length);
      given += length;
    }
    rest = block.subarray(given);
  }
}
