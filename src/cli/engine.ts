// The command line owns its process, so it may set V8 up for its work. The library leaves that to its caller.

const LARGE_HEAP_BYTES = 80e6;
const CHECK_EVERY_MS = 250;

async function setFlags(flags: string): Promise<void> {
  (await import('node:v8')).setFlagsFromString(flags);
}

/**
 * Most logs are read within a second. Compiling one large function with all that it calls takes so long that the code
 * comes too late, and a young generation that starts small is collected over and over while it grows.
 */
export function tuneForReading(): Promise<void> {
  return setFlags('--max-inlined-bytecode-size-cumulative=200 --semi-space-growth-factor=16');
}

/**
 * Between collections V8 lets a heap grow to as much as four times what is in use. That is the faster way while the
 * heap is small. Once it is large, it may grow by a tenth.
 */
export function restrainLargeHeap(): void {
  const timer = setInterval(async (): Promise<void> => {
    if (process.memoryUsage().heapUsed < LARGE_HEAP_BYTES) return;
    clearInterval(timer);
    await setFlags('--heap-growing-percent=10');
  }, CHECK_EVERY_MS).unref();
}
