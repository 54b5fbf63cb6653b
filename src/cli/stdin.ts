import { fstatSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { readBlock, STDIN } from './stdin-block.js';
import type { StdinThread } from './stdin-thread.js';

/** On less than this, a thread costs more to start than it saves. */
const THREAD_AFTER_BYTES = 12e6;
const PIPE_BYTES = 64 * 1024;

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
 * Reads stdin, and blocks the process while it waits. That takes a fraction of the time of Node's stream, and suits a
 * command that has nothing else to read or to say meanwhile.
 */
export async function* blockingStdin(): AsyncGenerator<Uint8Array> {
  if (!isPipeOrFile()) return yield* process.stdin;
  let thread: StdinThread | undefined;
  let mayStartThread = true;
  let bytesRead = 0;
  try {
    for (;;) {
      const { bytes, next } = thread?.isReady ? await thread.read() : readBlock(1, PIPE_BYTES);
      yield bytes;
      if (next === 'stream') yield* process.stdin;
      if (next !== 'block') return;
      // Only text is sure to be read to its end. A thread left waiting in a broken archive would prevent the exit.
      mayStartThread &&= !Buffer.from(bytes.buffer).includes(0);
      bytesRead += bytes.length;
      if (mayStartThread && bytesRead >= THREAD_AFTER_BYTES) {
        mayStartThread = false;
        thread = (await import('./stdin-thread.js')).startStdinThread();
      }
      await nextTurn();
    }
  } finally {
    thread?.close();
  }
}
