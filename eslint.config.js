import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The layers of `docs/architecture.md`: each group of imports, and the only folders that may have it. */
const ANALYSES = 'change debt doc explain hatcup history java silence stale text'.split(' ');
const SHELLS = ['cli', 'lsp'];
const FOLDERS = [...ANALYSES, ...SHELLS, 'inference', 'workspace'];
const PRIVILEGES = [
  [['java'], ['web-tree-sitter', 'tree-sitter-java']],
  [['inference'], ['onnxruntime-*']],
  [['lsp'], ['vscode-languageserver', 'vscode-uri']],
  [['lsp', 'text'], ['vscode-languageserver-textdocument']],
  [['cli'], ['**/cli/*']],
  [SHELLS, ['**/lsp/*', '**/workspace/*', '**/inference/*']],
  [
    [...SHELLS, 'inference', 'workspace'],
    ['node:fs', 'node:child_process', 'node:worker_threads'],
  ],
  [[], ['node:net', 'node:tls', 'node:dns', 'node:dgram', 'node:http*']],
  [[], ['**/training/*', '**/benchmarks/*']],
];

function layer(folder, files) {
  const group = PRIVILEGES.flatMap(([owners, imports]) => (owners.includes(folder) ? [] : imports));
  const message = 'See the invariants in docs/architecture.md.';
  return {
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: {
      globals: { __dirname: 'readonly', process: 'readonly', require: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['server/**/*.ts'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': 'error',
      'no-restricted-globals': ['error', 'fetch', 'WebSocket'],
    },
  },
  layer('', 'server/*.ts'),
  FOLDERS.map((folder) => layer(folder, `server/${folder}/**`)),
);
