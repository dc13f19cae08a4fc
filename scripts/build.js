/** Bundles the executable and its worker into `dist/`. What a command does not use, it never loads. */
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { candor: 'server/cli/main.ts', worker: 'server/inference/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // It finds its WebAssembly beside its own file.
  external: ['web-tree-sitter'],
  // The CommonJS packages in the bundle require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url), __filename = import.meta.filename;",
  },
  logLevel: 'warning',
});
chmodSync('dist/candor.js', 0o755);
