/**
 * Makes `dist/`, which needs no other package. What a command does not use, it never loads.
 */
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { bundledPackages, notices } from './notices.ts';

/**
 * These find files of their own, so they are copied and not bundled. As dependencies, two of them
 * would run install scripts that download CUDA libraries or call a compiler.
 */
const COPIED = {
  // Of macOS's two copies of the library, the binding loads the one that this matches.
  'onnxruntime-node': ['dist/*.js', 'bin/**/*.{node,dll,so.1}', 'bin/**/libonnxruntime.1.dylib'],
  'onnxruntime-common': ['dist/cjs/*.{js,json}'],
  'web-tree-sitter': ['web-tree-sitter.{js,wasm}'],
  'tree-sitter-java': ['tree-sitter-java.wasm'],
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    candor: 'server/cli/main.ts',
    worker: 'server/inference/worker.ts',
    'device-worker': 'server/inference/devices/worker.ts',
    probe: 'server/inference/devices/probe.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  external: Object.keys(COPIED),
  // The CommonJS packages in the bundle require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url), __filename = import.meta.filename;",
  },
  logLevel: 'warning',
});
chmodSync('dist/candor.js', 0o755);

const copied = Object.entries(COPIED).map(([name, globs]) => {
  const cwd = join('node_modules', name);
  for (const file of globSync(['package.json', ...globs], { cwd })) {
    cpSync(join(cwd, file), join('dist', cwd, file));
  }
  return cwd;
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices([...bundledPackages(metafile), ...copied]));

await build({ entryPoints: { 'protocol-ext': 'protocol-ext/index.ts' }, outdir: 'dist' });
const types = ts.transpileDeclaration(readFileSync('protocol-ext/index.ts', 'utf8'), {});
writeFileSync('dist/protocol-ext.d.ts', types.outputText);
