#!/usr/bin/env node
/** With install scripts off, `npm pack` does not build, and would pack no program without a word. */
const { existsSync } = require('node:fs');

if (existsSync(`${__dirname}/../dist/candor.js`)) require('../dist/candor.js');
else {
  process.stderr.write('candor: this copy was not built. Pack it with `npm run package`.\n');
  process.exitCode = 2;
}
