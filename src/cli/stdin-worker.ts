// The program of stdin-thread.ts's thread, which scripts/build.js makes dist/stdin-worker.cjs.

import { parentPort } from 'node:worker_threads';
import { MAX_READ_BYTES } from '../input/chunks.js';
import { readBlock } from './stdin-block.js';

let isDone = false;

parentPort?.on('message', (): void => {
  if (isDone) return;
  const block = readBlock(MAX_READ_BYTES, MAX_READ_BYTES);
  isDone = block.next !== 'block';
  parentPort?.postMessage(block, [block.bytes.buffer]);
});
parentPort?.postMessage('ready');
