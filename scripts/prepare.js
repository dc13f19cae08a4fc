/** Builds for an install from git. For a global one, npm has not installed what the build needs. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!existsSync('node_modules/esbuild')) {
  run('npm ci --global=false --prefix=. --include=dev --ignore-scripts');
}
run('npm run build');
