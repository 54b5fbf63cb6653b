// Runs rayops with this script's arguments, and saves what V8 has compiled by the end.
const { writeFileSync } = require('node:fs');
const { CACHE, start } = require('../bin/program.js');

const script = start();
process.on('exit', () => writeFileSync(CACHE, script.createCachedData()));
