/** Writes the settings' schema wherever an editor looks for it. With `--check`, only compares. */
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { toJsonSchema } from '@valibot/to-json-schema';
import { SCHEMA } from '../server/settings.ts';

const read = (file: string): object => JSON.parse(readFileSync(file, 'utf8')) as object;

const title = "Candor's settings";
const { $schema, ...settings } = toJsonSchema(SCHEMA);
const forVsCode = Object.entries(settings.properties ?? {})
  .filter(([key]) => key !== '$schema')
  .map(([key, schema]) => [`candor.${key}`, { ...(schema as object), scope: 'resource' }] as const);

const MANIFEST = 'clients/vscode/package.json';
const manifest = read(MANIFEST) as { contributes: { configuration: object[] } };
manifest.contributes.configuration[0] = { title, properties: Object.fromEntries(forVsCode) };

const files = {
  'candor.schema.json': { title, $schema, ...settings },
  'clients/jetbrains/settings.schema.json': { title, $schema, properties: { candor: settings } },
  [MANIFEST]: manifest,
};
for (const [file, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(file, JSON.stringify(content, undefined, 2));
  else if (!isDeepStrictEqual(read(file), content)) throw new Error(`${file} is out of date`);
}
