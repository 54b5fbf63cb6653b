// The program of thread.ts's thread, which scripts/cli.js makes dist/reading-worker.cjs.

import { parentPort, workerData } from 'node:worker_threads';
import { asBuffer, chunksOf, wholeLinesOf } from '../../input/chunks.js';
import { loadSimdScanner, type ScanAhead } from '../../parse/bytes/simd-scanner.js';
import { type Block, readBlock } from './block.js';

export interface ScannedBlock extends Block {
  /** One for each chunk of the bytes, in order. What they leave over opens the next block. */
  readonly scans: readonly ScanAhead[];
}

const scanner = loadSimdScanner();
let carried: Uint8Array | undefined;
let isDone = false;

parentPort?.on('message', (room: ArrayBuffer): void => {
  if (isDone) return;
  const { bytes, next } = readBlock(workerData, room.byteLength, room, carried);
  isDone = next !== 'block';
  const taken = isDone ? asBuffer(bytes) : wholeLinesOf(asBuffer(bytes));
  carried = bytes.slice(taken.length);
  const scans = Array.from(chunksOf(taken), (chunk): ScanAhead => scanner.scanAhead(chunk));
  // What stayed here would pile up, since this thread seldom collects garbage.
  const moved = [bytes.buffer, ...scans.flatMap(({ ends, records }) => [ends.buffer, records.buffer])];
  parentPort?.postMessage({ bytes, next, scans } satisfies ScannedBlock, moved);
});
parentPort?.postMessage('ready');
