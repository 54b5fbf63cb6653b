const LARGE_HEAP_BYTES = 80e6;
const CHECK_EVERY_MS = 250;

/**
 * Between collections V8 lets a heap grow to as much as four times what is in use. That is the faster way while the
 * heap is small. Once it is large, it may grow by a tenth.
 */
export function restrainLargeHeap(): void {
  const timer = setInterval(async (): Promise<void> => {
    if (process.memoryUsage().heapUsed < LARGE_HEAP_BYTES) return;
    clearInterval(timer);
    (await import('node:v8')).setFlagsFromString('--heap-growing-percent=10');
  }, CHECK_EVERY_MS).unref();
}
