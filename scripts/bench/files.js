import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';

const WRITE_LENGTH = 1 << 20;

/** Writes the texts to `path`, and waits for the disk, so that it is idle during the measuring. */
export function generate(path, texts) {
  const descriptor = openSync(path, 'w');
  let pending = '';
  for (const text of texts) {
    pending += text;
    if (pending.length < WRITE_LENGTH) continue;
    writeFileSync(descriptor, pending);
    pending = '';
  }
  writeFileSync(descriptor, pending);
  fsyncSync(descriptor);
  closeSync(descriptor);
  return path;
}
