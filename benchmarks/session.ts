/** An editor's session with a server. It types and saves, and never writes a file. */
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { rangeOf } from '../server/text/positions.ts';
import type { Span } from '../server/text/span.ts';
import { CAPABILITIES, type Client } from './client.ts';

export async function initialize({ connection }: Client, root: string): Promise<void> {
  const params = { processId: null, rootUri: pathToFileURL(root).href, capabilities: CAPABILITIES };
  await connection.sendRequest('initialize', params);
  await connection.sendNotification('initialized', {});
}

export async function stop({ child, connection }: Client): Promise<void> {
  await connection.sendRequest('shutdown');
  await Promise.all([once(child, 'exit'), connection.sendNotification('exit')]);
}

export interface Buffer {
  edit(span: Span, text: string): Promise<void>;
  save(): Promise<void>;
  /** Sends a request about one place, with both its `position` and its `range`. */
  ask(method: string, offset: number): Promise<unknown>;
  /** The next diagnostics of the present text, or the next of them in which a message has these words. */
  shows(words?: string): Promise<void>;
}

export function open(client: Client, path: string, text: string): Buffer {
  const uri = pathToFileURL(path).href;
  const document = TextDocument.create(uri, 'java', 1, text);
  const notify = (method: string, params: object): Promise<void> =>
    client.connection.sendNotification(`textDocument/${method}`, params);
  void notify('didOpen', { textDocument: { uri, languageId: 'java', version: 1, text } });
  return {
    edit(span, replacement) {
      const contentChanges = [{ range: rangeOf(document, span), text: replacement }];
      const { version } = TextDocument.update(document, contentChanges, document.version + 1);
      return notify('didChange', { textDocument: { uri, version }, contentChanges });
    },
    save: () => notify('didSave', { textDocument: { uri } }),
    ask(method, offset) {
      const range = rangeOf(document, { start: offset, end: offset });
      const place = { textDocument: { uri }, range, position: range.start };
      return client.connection.sendRequest(method, { ...place, context: { diagnostics: [] } });
    },
    shows: (words = '') =>
      client.published(
        (params) =>
          params.uri === uri &&
          params.version === document.version &&
          JSON.stringify(params.diagnostics).includes(words),
      ),
  };
}
