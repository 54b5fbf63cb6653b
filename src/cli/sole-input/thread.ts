import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { MAX_READ_BYTES } from '../../input/chunks.js';
import { scanner } from '../../parse/bytes/scanner.js';
import { StencilledLines } from '../../parse/bytes/stencil.js';
import { StencilReader } from '../../parse/bytes/stencil-reader.js';
import { type Block, roomFor } from './block.js';
import type { ScannedBlock } from './worker.js';

const BLOCKS_AHEAD = 3;

/** Reads a descriptor and scans its lines on another thread, which leaves this one to the analysis. */
export class ReadingThread {
  /** Until then, and for ever if the thread cannot start, the caller reads for itself. */
  isReady = false;
  private readonly worker: Worker;

  constructor(descriptor: number) {
    this.worker = new Worker(new URL('./reading-worker.cjs', import.meta.url), {
      workerData: descriptor,
      execArgv: [],
      env: {},
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    this.worker.once('message', (): void => {
      this.isReady = true;
    });
    this.worker.on('error', (): void => {
      this.isReady = false;
    });
  }

  /** Yields all that the thread can read, and returns how to go on. It throws if the thread fails meanwhile. */
  async *rest(): AsyncGenerator<Buffer, Block['next']> {
    const blocks = on(this.worker, 'message') as AsyncIterator<[ScannedBlock]>;
    const reader = new StencilReader();
    for (let ahead = 0; ahead < BLOCKS_AHEAD; ahead++) this.askForBlock();
    for (;;) {
      this.askForBlock();
      const { bytes, next, scans }: ScannedBlock = (await blocks.next()).value[0];
      let start = 0;
      for (const { length, ends, mayNeedCleaning, records } of scans) {
        const chunk = Buffer.from(bytes.buffer, start, length);
        start += length;
        scanner.adopt?.(
          chunk,
          { ends, mayNeedCleaning },
          reader.fill(new StencilledLines(ends.length), chunk, records),
        );
        yield chunk;
      }
      if (next !== 'block') return next;
      await nextTurn();
    }
  }

  /** glibc keeps what another thread allocated for that thread, even after its end: 20 MB that the report could use. */
  private askForBlock(): void {
    const room = roomFor(MAX_READ_BYTES);
    this.worker.postMessage(room, [room]);
  }

  close(): void {
    void this.worker.terminate();
  }
}

export function startReadingThread(descriptor: number): ReadingThread | undefined {
  if (availableParallelism() === 1) return undefined;
  try {
    return new ReadingThread(descriptor);
  } catch {
    // Node's permission model, or a limit on threads
    return undefined;
  }
}
