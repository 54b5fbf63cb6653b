import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { noticesFor } from './notices.js';

const OUTFILE = 'dist/cli.cjs';
/** Few runs need these, so they stay out of the script that every run loads. */
const LOADED_WHEN_USED = ['date-fns', 'fzstd', 'tar-stream', 'yaml', 'yauzl', 'zod'];

/** commander asks for this slow module at once, though only to start subcommands that are programs of their own. */
const lateChildProcess = {
  name: 'late-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'late' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({
      contents: `exports.spawn = (...args) => require('${path}').spawn(...args);`,
    }));
  },
};

/** esbuild escapes strings, which leaves patterns and comments. ASCII needs no decoding, and half the memory. */
function asAscii(code) {
  return code.replace(/[\x80-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes the one script that bin/program.js runs. What lies behind an `import()` is still set up only when used. */
export async function bundleCli() {
  const { metafile, outputFiles } = await build({
    entryPoints: ['src/cli/main.ts'],
    outfile: OUTFILE,
    write: false,
    bundle: true,
    metafile: true,
    // It also writes constants into the code that uses them, where they would be looked up each time.
    minifySyntax: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    external: LOADED_WHEN_USED,
    plugins: [lateChildProcess],
    supported: { 'dynamic-import': false },
    banner: { js: "'use strict';\nconst scriptUrl = require('node:url').pathToFileURL(__filename).href;" },
    define: { 'import.meta.url': 'scriptUrl' },
    logLevel: 'warning',
  });
  const notices = noticesFor(Object.keys(metafile.outputs[OUTFILE].inputs).filter((path) => !path.startsWith('late:')));
  mkdirSync(dirname(OUTFILE), { recursive: true });
  writeFileSync(OUTFILE, asAscii(`(function (require, __filename) {${outputFiles[0].text}});\n${notices}`));
}

/** V8 compiles a function when it first runs, so the cache is saved at the end of a typical analysis. */
export function cacheCli() {
  const args = ['scripts/save-code-cache.cjs', 'analyze', 'fixtures/recorded/e2e-red/operator.log.gz'];
  execFileSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
}
