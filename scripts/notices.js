import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The licence of each package that went into a bundle. Packages with the same text share one copy. */
export function noticesFor(inputs) {
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const names = new Map();
  for (const folder of [...folders].sort()) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const text = readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim();
    names.set(text, [...(names.get(text) ?? []), basename(folder)]);
  }
  return [...names].map(([text, packages]) => `/*! ${packages.join(', ')}\n\n${text}\n*/\n`).join('');
}
