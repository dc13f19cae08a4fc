/** Makes `dist/`, which needs no other package. */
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
  'web-tree-sitter': ['web-tree-sitter.{cjs,wasm}'],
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
  metafile: true,
  platform: 'node',
  target: 'node20',
  // Node's loader of ES modules would add a tenth of a second to each thread's start.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.filename': '__filename', 'import.meta.dirname': '__dirname' },
  mainFields: ['module', 'main'],
  // A third less to read at each start. Names stay, so a stack trace still says where.
  minifyWhitespace: true,
  minifySyntax: true,
  external: Object.keys(COPIED),
  logLevel: 'warning',
});
chmodSync('dist/candor.js', 0o755);
writeFileSync('dist/package.json', JSON.stringify({ type: 'commonjs' }));

const copied = Object.entries(COPIED).map(([name, globs]) => {
  const cwd = join('node_modules', name);
  for (const file of globSync(['package.json', ...globs], { cwd })) {
    cpSync(join(cwd, file), join('dist', cwd, file));
  }
  return cwd;
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices([...bundledPackages(metafile), ...copied]));

await build({ entryPoints: ['protocol-ext/index.ts'], outfile: 'dist/protocol-ext.mjs' });
const types = ts.transpileDeclaration(readFileSync('protocol-ext/index.ts', 'utf8'), {});
writeFileSync('dist/protocol-ext.d.mts', types.outputText);
