/** Times the server through its standard streams, on a committed Java file that it never writes. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { program } from 'commander';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ATTRIBUTIONS_REQUEST } from '../protocol-ext/index.ts';
import { loadParser } from '../server/java/parser.ts';
import { rangeOf } from '../server/text/positions.ts';
import { CAPABILITIES, startClient } from './client.ts';
import { summary, timed } from './timing.ts';

const ROUNDS = 100;

const [path = ''] = program.argument('<file.java>').parse().args;
const text = readFileSync(path, 'utf8');
const uri = pathToFileURL(resolve(path)).href;
const document = TextDocument.create(uri, 'java', 1, text);
const targets = (await loadParser()).file(text).declarations.flatMap((declaration) => {
  const { doc, nameSpan, bodyStart, parameters } = declaration;
  const name = parameters.at(-1)?.name;
  if (name === undefined || !doc?.text.includes(`@param ${name}`)) return [];
  const header = text.slice(nameSpan.end, bodyStart);
  const end = nameSpan.end + header.lastIndexOf(name, header.lastIndexOf(')')) + name.length;
  return [{ end, tag: doc.start + doc.text.indexOf(`@param ${name}`) }];
});
if (targets.length === 0) program.error('The file has no documented parameter to rename');

const client = startClient();
const { connection } = client;
const textDocument = { uri };

async function edit(start: number, end: number, replacement: string): Promise<void> {
  const contentChanges = [{ range: rangeOf(document, { start, end }), text: replacement }];
  const { version } = TextDocument.update(document, contentChanges, document.version + 1);
  const params = { textDocument: { uri, version }, contentChanges };
  await connection.sendNotification('textDocument/didChange', params);
}

const opening = await timed(async () => {
  const params = { processId: null, rootUri: null, capabilities: CAPABILITIES };
  await connection.sendRequest('initialize', params);
  await connection.sendNotification('initialized', {});
  const opened = { uri, languageId: 'java', version: 1, text };
  await Promise.all([
    client.published(() => true),
    connection.sendNotification('textDocument/didOpen', { textDocument: opened }),
  ]);
});
await setTimeout(1000);

const times = { save: [] as number[], actions: [] as number[], attributions: [] as number[] };
for (let round = 0; round < ROUNDS; round++) {
  const { end, tag } = targets[round % targets.length] ?? { end: 0, tag: 0 };
  const suffix = `Renamed${round}`;
  const position = document.positionAt(tag);
  await edit(end, end, suffix);
  const flagged = client.published(({ diagnostics }) =>
    diagnostics.some(({ message }) => JSON.stringify(message).includes(suffix)),
  );
  const save = () => connection.sendNotification('textDocument/didSave', { textDocument });
  times.save.push(await timed(() => Promise.all([flagged, save()])));
  const range = { start: position, end: position };
  const actions = { textDocument, range, context: { diagnostics: [] } };
  times.actions.push(await timed(() => connection.sendRequest('textDocument/codeAction', actions)));
  const explained = () => connection.sendRequest(ATTRIBUTIONS_REQUEST, { textDocument, position });
  times.attributions.push(await timed(explained));
  await edit(end, end + suffix.length, '');
  await setTimeout(80);
}

console.log(`${path}: ${document.lineCount} lines`);
console.log(`Start to first diagnostics: ${opening.toFixed(0)} ms`);
console.log(`Save to diagnostics: ${summary(times.save)}`);
console.log(`Code actions: ${summary(times.actions)}`);
console.log(`Attributions of a doc comment: ${summary(times.attributions)}`);
await connection.sendRequest('shutdown');
await connection.sendNotification('exit');
