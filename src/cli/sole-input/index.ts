// A command with one input has nothing else to read or to say meanwhile. So it may block the process while it waits,
// which takes a fraction of the time of Node's streams, and may give a long input a thread of its own.

import { closeSync, createReadStream, openSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { asBuffer, type Chunks, MAX_CHUNK_BYTES } from '../../input/chunks.js';
import { STDIN, stdinIsPipeOrFile } from '../stdin.js';
import { type Block, readBlock, roomFor } from './block.js';
import type { ReadingThread } from './thread.js';

/** On less than this, a thread costs more to start than it saves. A pipe gains more, since it gives so little at once. */
const THREAD_AFTER_PIPED_BYTES = 12e6;
const SHORTEST_FILE_BYTES = 50e6;
/** The heap of a longer file needs the thread's 20 MB, and its collection keeps a second core busy. */
const LONGEST_FILE_BYTES = 500e6;
const PIPE_BYTES = 64 * 1024;

async function* blockingChunks(
  descriptor: number,
  readBytes: number,
  threadAfterBytes: number,
): AsyncGenerator<Buffer, Block['next']> {
  let thread: ReadingThread | undefined;
  let mayStartThread = true;
  let bytesRead = 0;
  try {
    while (!thread?.isReady) {
      const { bytes, next } = readBlock(descriptor, 1, roomFor(readBytes));
      const chunk = asBuffer(bytes);
      yield chunk;
      if (next !== 'block') return next;
      // Only text is sure to be read to its end. A thread left waiting in a broken archive would prevent the exit.
      mayStartThread &&= !chunk.includes(0);
      bytesRead += chunk.length;
      if (mayStartThread && bytesRead >= threadAfterBytes) {
        mayStartThread = false;
        thread = (await import('./thread.js')).startReadingThread(descriptor);
      }
      await nextTurn();
    }
    return yield* thread.rest();
  } finally {
    thread?.close();
  }
}

export async function* soleStdin(): Chunks {
  const next = stdinIsPipeOrFile() ? yield* blockingChunks(STDIN, PIPE_BYTES, THREAD_AFTER_PIPED_BYTES) : 'stream';
  if (next === 'stream') yield* process.stdin;
}

async function* longFile(path: string): Chunks {
  const fd = openSync(path, 'r');
  try {
    const next = yield* blockingChunks(fd, MAX_CHUNK_BYTES, 0);
    if (next === 'stream') yield* createReadStream(path, { fd, autoClose: false });
  } finally {
    closeSync(fd);
  }
}

/** Declines a file that would gain nothing. */
export function soleFile(path: string, size: number): Chunks | undefined {
  return size >= SHORTEST_FILE_BYTES && size <= LONGEST_FILE_BYTES ? longFile(path) : undefined;
}
