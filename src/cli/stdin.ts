import { fstatSync } from 'node:fs';

export const STDIN = 0;

/** It leaves `process.stdin` alone where it can, since opening that makes a pipe non-blocking. */
export function stdinIsTerminal(): boolean {
  return !stdinIsPipeOrFile() && process.stdin.isTTY === true;
}

export function stdinIsPipeOrFile(): boolean {
  try {
    const stats = fstatSync(STDIN);
    return process.platform !== 'win32' && (stats.isFIFO() || stats.isSocket() || stats.isFile());
  } catch {
    return false;
  }
}
