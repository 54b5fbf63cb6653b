import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { runTool } from './run-tool.js';

const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)\.js['"]/g;

/** Writes the declarations that the entry's own declaration reaches. The rest are no part of the library. */
export async function emitDeclarations(entry, outDir) {
  const everything = mkdtempSync(join(tmpdir(), 'rayops-types-'));
  try {
    await runTool('typescript/bin/tsc', ['--declaration', '--emitDeclarationOnly', '--outDir', everything]);
    const needed = new Set([relative('src', entry).replace(/\.ts$/, '')]);
    for (const module of needed) {
      const text = readFileSync(join(everything, `${module}.d.ts`), 'utf8');
      for (const [, imported] of text.matchAll(RELATIVE_IMPORT)) needed.add(join(dirname(module), imported));
      mkdirSync(join(outDir, dirname(module)), { recursive: true });
      writeFileSync(join(outDir, `${module}.d.ts`), text);
    }
  } finally {
    rmSync(everything, { recursive: true, force: true });
  }
}
