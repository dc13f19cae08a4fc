/** Packs the VS Code extension as the file that its argument names, or `candor.vsix`. */
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundledPackages, notices } from './notices.ts';

/** Not a dependency, since an install from git would then fetch its 260 packages. */
const PACKER = 'npx --yes --ignore-scripts @vscode/vsce@3.9.2';

const cwd = mkdtempSync(join(tmpdir(), 'candor-vsix-'));
try {
  const { metafile } = await build({
    entryPoints: ['clients/vscode/extension.ts'],
    outfile: join(cwd, 'extension.cjs'),
    bundle: true,
    minify: true,
    metafile: true,
    platform: 'node',
    external: ['vscode'],
  });
  writeFileSync(join(cwd, 'THIRD-PARTY-NOTICES.txt'), notices(bundledPackages(metafile)));
  cpSync('clients/vscode/package.json', join(cwd, 'package.json'));
  cpSync('LICENSE', join(cwd, 'LICENSE.txt'));
  const options = '--no-dependencies --allow-missing-repository --out candor.vsix';
  execSync(`${PACKER} package ${options}`, { cwd, stdio: 'inherit' });
  cpSync(join(cwd, 'candor.vsix'), process.argv[2] ?? 'candor.vsix');
} finally {
  rmSync(cwd, { recursive: true });
}
