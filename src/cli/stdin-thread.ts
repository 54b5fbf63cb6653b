import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Block } from './stdin-block.js';

const BLOCKS_AHEAD = 3;

/** Reads stdin on another thread. A pipe gives 64 KiB at a time, and waiting for each would take a tenth of the run. */
export class StdinThread {
  /** Until then, and for ever if the thread cannot start, the caller reads for itself. */
  isReady = false;
  private readonly worker = new Worker(new URL('./stdin-worker.cjs', import.meta.url), { execArgv: [], env: {} });
  private blocks: AsyncIterator<Block[]> | undefined;

  constructor() {
    this.worker.once('message', (): void => {
      this.isReady = true;
    });
    this.worker.on('error', (): void => {
      // Once blocks were asked for, `read` must throw, or they would be lost unnoticed.
      if (!this.blocks) this.isReady = false;
    });
  }

  async read(): Promise<Block> {
    if (!this.blocks) {
      this.blocks = on(this.worker, 'message');
      for (let ahead = 0; ahead < BLOCKS_AHEAD; ahead++) this.worker.postMessage('read');
    }
    this.worker.postMessage('read');
    return (await this.blocks.next()).value[0];
  }

  close(): void {
    void this.worker.terminate();
  }
}

export function startStdinThread(): StdinThread | undefined {
  try {
    return new StdinThread();
  } catch {
    // Node's permission model, or a limit on threads
    return undefined;
  }
}
