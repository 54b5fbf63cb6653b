// Loading ES modules and compiling them takes as long as analyzing a small log. So the command line is built into one
// script, and the build saves V8's compiled form of it. Without that cache, as under another Node, it is just slower.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const SOURCE = join(__dirname, '../dist/cli.cjs');
const CACHE = join(__dirname, `../dist/cli-${process.version}-${process.platform}-${process.arch}.cache`);

function start() {
  const script = new Script(readFileSync(SOURCE, 'latin1'), {
    filename: SOURCE,
    cachedData: existsSync(CACHE) ? readFileSync(CACHE) : undefined,
  });
  script.runInThisContext()(require, SOURCE);
  return script;
}

module.exports = { CACHE, start };
