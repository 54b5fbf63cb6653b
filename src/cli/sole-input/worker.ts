// The program of thread.ts's thread, which scripts/build.js makes dist/reading-worker.cjs.

import { parentPort, workerData } from 'node:worker_threads';
import { asBuffer, chunksOf, MAX_READ_BYTES, wholeLinesOf } from '../../input/chunks.js';
import { loadSimdScanner, type ScanAhead } from '../../parse/bytes/simd-scanner.js';
import { type Block, readBlock } from './block.js';

/** Each gets one block, until the last. */
export type Request = 'read' | 'finish';

export interface ScannedBlock extends Block {
  /** One for each chunk of the bytes, in order. What they leave over opens the next block. */
  readonly scans: readonly ScanAhead[];
  readonly isLast: boolean;
}

const scanner = loadSimdScanner();
let carried: Uint8Array | undefined;
let isLast = false;

parentPort?.on('message', (request: Request): void => {
  if (isLast) return;
  const { bytes, next } = readBlock(workerData, MAX_READ_BYTES, MAX_READ_BYTES, carried);
  isLast = next !== 'block' || request === 'finish';
  const taken = isLast ? asBuffer(bytes) : wholeLinesOf(asBuffer(bytes));
  carried = bytes.slice(taken.length);
  const scans = Array.from(chunksOf(taken), (chunk): ScanAhead => scanner.scanAhead(chunk));
  parentPort?.postMessage({ bytes, next, scans, isLast } satisfies ScannedBlock, [bytes.buffer]);
});
parentPort?.postMessage('ready');
