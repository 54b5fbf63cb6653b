import { fstatSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { readBlock, STDIN } from './stdin-block.js';
import type { StdinThread } from './stdin-thread.js';

/** On less than this, a thread costs more to start than it saves. */
const THREAD_AFTER_BLOCKS = 12;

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

/**
 * Reads stdin in large blocks, and blocks the process while it waits for one. That takes a fraction of the time of
 * Node's stream, and suits a command that has nothing to say until the input ends.
 */
export async function* wholeStdin(): AsyncGenerator<Uint8Array> {
  if (!isPipeOrFile()) return yield* process.stdin;
  let thread: StdinThread | undefined;
  try {
    for (let count = 1; ; count++) {
      const { bytes, next } = thread?.isReady ? await thread.read() : readBlock();
      yield bytes;
      if (next === 'stream') yield* process.stdin;
      if (next !== 'block') return;
      if (count === THREAD_AFTER_BLOCKS) thread = (await import('./stdin-thread.js')).startStdinThread();
      await nextTurn();
    }
  } finally {
    thread?.close();
  }
}
