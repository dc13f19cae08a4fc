/** Environments in which something that Candor relies on is broken. */
import { chmodSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { folder } from './project.ts';
import { succeed } from './tools.ts';

/** Git runs a shell command in place of each call that has these words. */
export function brokenGit(words, instead) {
  const real = succeed('sh', ['-c', 'command -v git']).trim();
  const bin = folder({
    git: `#!/bin/sh\ncase "$*" in *${words}*) ${instead};; esac\nexec ${real} "$@"`,
  });
  chmodSync(bin.path('git'), 0o755);
  return { PATH: bin.root + delimiter + process.env.PATH };
}

/** The models' thread ends in each of its first few runs of a model. */
export function dyingRuntime(deaths) {
  const runtime = folder({
    deaths: '',
    'index.js': `const fs = require('node:fs');
      const real = (module.exports = require(${JSON.stringify(resolve('node_modules/onnxruntime-node'))}));
      const { run } = real.InferenceSession.prototype;
      real.InferenceSession.prototype.run = function (...args) {
        fs.appendFileSync(__dirname + '/deaths', '.');
        if (fs.statSync(__dirname + '/deaths').size <= ${deaths}) process.exit(1);
        return run.apply(this, args);
      };`,
  });
  return { CANDOR_RUNTIME: runtime.root, CANDOR_DEVICE: 'cpu' };
}
