import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { build } from 'esbuild';
import { noticesFor } from './notices.js';

const OUTFILE = 'dist/cli.cjs';
/** Few runs need these, so they stay out of the script that every run loads. */
const LOADED_WHEN_USED = ['date-fns', 'fzstd', 'tar-stream', 'yaml', 'yauzl', 'zod'];

/** Writes the one script that bin/program.js runs. What lies behind an `import()` is still set up only when used. */
export async function bundleCli() {
  const { metafile } = await build({
    entryPoints: ['src/cli/main.ts'],
    outfile: OUTFILE,
    bundle: true,
    metafile: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    external: LOADED_WHEN_USED,
    supported: { 'dynamic-import': false },
    banner: { js: "'use strict';\nconst scriptUrl = require('node:url').pathToFileURL(__filename).href;" },
    define: { 'import.meta.url': 'scriptUrl' },
    logLevel: 'warning',
  });
  appendFileSync(OUTFILE, noticesFor(Object.keys(metafile.outputs[OUTFILE].inputs)));
}

/** V8 compiles a function when it first runs, so the cache is saved at the end of a typical analysis. */
export function cacheCli() {
  const args = ['scripts/save-code-cache.cjs', 'analyze', 'fixtures/recorded/e2e-red/operator.log.gz'];
  execFileSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
}
