const FIRST_SHOWN_AFTER = 500;
const REDRAWN_EVERY = 100;
const MEGABYTE = 1_000_000;

export interface Progress {
  update(bytesRead: number, totalBytes: number | undefined): void;
  clear(): void;
}

/** Shows how far a long run has got, on stderr, and only if that is a terminal. */
export function progressLine(): Progress {
  let nextDraw = Date.now() + FIRST_SHOWN_AFTER;
  let shown = false;
  return {
    update(bytesRead, totalBytes): void {
      if (Date.now() < nextDraw || !process.stderr.isTTY) return;
      nextDraw = Date.now() + REDRAWN_EVERY;
      shown = true;
      const share = totalBytes ? ` (${Math.min(100, Math.floor((100 * bytesRead) / totalBytes))}%)` : '';
      process.stderr.write(`\r\u001b[KRead ${Math.round(bytesRead / MEGABYTE)} MB${share}`);
    },
    clear(): void {
      if (shown) process.stderr.write('\r\u001b[K');
    },
  };
}
