import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The layers of `docs/architecture.md`, as imports that a file may not have. */
const forbid = (...group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group }] }] });
const SHELLS = ['**/lsp/*', '**/cli/*', 'vscode-languageserver/*'];
const IO = ['node:fs', 'node:child_process', '**/workspace/*', '**/inference/*', 'onnxruntime-*'];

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
  { files: ['server/java/**'], rules: forbid(...SHELLS, ...IO) },
  {
    files: ['server/{change,debt,doc,hatcup,history,silence,stale,text}/**'],
    rules: forbid(...SHELLS, ...IO, 'web-tree-sitter'),
  },
);
