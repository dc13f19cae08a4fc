#!/usr/bin/env node
/** With install scripts off, `npm pack` does not build, and would pack no program without a word. */
import { existsSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const program = new URL('../dist/candor.js', import.meta.url);
if (existsSync(program)) await import(program.href);
else {
  process.stderr.write('candor: this copy was not built. Pack it with `npm run package`.\n');
  process.exitCode = 2;
}
