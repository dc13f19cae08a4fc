/** The floor of a scan: Tree-sitter parses each file that standard input names, and nothing else. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Language, Parser } from 'web-tree-sitter';

await Parser.init();
const grammar = createRequire(import.meta.url).resolve('tree-sitter-java/tree-sitter-java.wasm');
const parser = new Parser().setLanguage(await Language.load(grammar));
for (const path of readFileSync(0, 'utf8').split('\0').filter(Boolean)) {
  parser.parse(readFileSync(path, 'utf8')).delete();
}
