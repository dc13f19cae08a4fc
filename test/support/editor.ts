import { expect, onTestFinished } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { candor, CAPABILITIES, startClient } from '../../benchmarks/client.ts';

/** An editor with the real server behind it. `settings` are what it answers when asked, or a function of the folder. */
export async function editor(project, { env, under = [], settings, ...initialize } = {}) {
  const { child, connection } = startClient(env, [...under, ...candor('lsp').line]);
  onTestFinished(async () => {
    // The answer, whatever it is, comes after all that was sent has been written.
    if (child.exitCode === null) await connection.sendRequest('shutdown').catch(() => undefined);
    child.kill();
  });
  const published = new Map();
  const messages = [];
  connection.onNotification('textDocument/publishDiagnostics', (p) => published.set(p.uri, p));
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onRequest('workspace/configuration', ({ items }) =>
    items.map(({ scopeUri }) => (typeof settings === 'function' ? settings(scopeUri) : settings)),
  );
  const workspace = { ...CAPABILITIES.workspace, configuration: settings !== undefined };
  const { capabilities } = await connection.sendRequest('initialize', {
    processId: null,
    rootUri: project.uri(''),
    capabilities: { ...CAPABILITIES, workspace },
    ...initialize,
  });
  await connection.sendNotification('initialized', {});

  function open(name, text = project.read(name), uri = project.uri(name)) {
    const document = TextDocument.create(uri, 'java', 1, text);
    const textDocument = { uri };
    const notify = (method, params) =>
      connection.sendNotification(`textDocument/${method}`, params);
    const at = (words) => {
      expect(document.getText()).toContain(words);
      return document.positionAt(document.getText().indexOf(words));
    };
    function change(contentChanges) {
      TextDocument.update(document, contentChanges, document.version + 1);
      void notify('didChange', {
        textDocument: { uri, version: document.version },
        contentChanges,
      });
    }
    void notify('didOpen', { textDocument: { uri, languageId: 'java', version: 1, text } });

    const buffer = {
      document,
      at,
      change,
      published: () => published.get(uri),
      type(from, to) {
        const start = at(from);
        const end = document.positionAt(document.offsetAt(start) + from.length);
        change([{ range: { start, end }, text: to }]);
      },
      async save() {
        project.write({ [name]: document.getText() });
        await notify('didSave', { textDocument });
        await buffer.settled();
      },
      close: () => notify('didClose', { textDocument }),
      /** A code action request is answered only after every earlier open and save. */
      settled: () => buffer.actions(''),
      /** Waits for just these diagnostics, each as `rule underlined text`, on the present text. */
      async shows(expected) {
        await buffer.settled();
        const shown = () =>
          published.get(uri)?.version === document.version &&
          published.get(uri).diagnostics.map((d) => `${d.code} ${document.getText(d.range)}`);
        await expect.poll(shown, { timeout: 20_000, interval: 10 }).toEqual(expected);
      },
      actions: (words, context = {}) =>
        connection.sendRequest('textDocument/codeAction', {
          textDocument,
          range: { start: at(words), end: at(words) },
          context: { diagnostics: [], ...context },
        }),
      apply({ edit }) {
        const [{ textDocument: target, edits }] = edit.documentChanges;
        expect(target).toEqual({ uri, version: document.version });
        change(edits.toReversed().map(({ range, newText }) => ({ range, text: newText })));
      },
      ask: (method, words, params = {}, ...token) =>
        connection.sendRequest(method, { textDocument, position: at(words), ...params }, ...token),
    };
    return buffer;
  }

  return { child, connection, capabilities, messages, published, open };
}
