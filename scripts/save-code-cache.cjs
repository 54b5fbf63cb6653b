// Runs rayops with this script's arguments, and saves what V8 has compiled by the end.
const { writeFileSync } = require('node:fs');
const { CACHE, start } = require('../bin/program.js');

// V8 takes a cache only under the flags that it was saved with, and each run starts with the defaults.
require('node:v8').setFlagsFromString = () => {};

const script = start();
process.on('exit', () => writeFileSync(CACHE, script.createCachedData()));
