/** Paints the answer to `candor/attributions` on the comment. */
import { window, type TextDocument } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { ATTRIBUTIONS_REQUEST, type Attributions } from '../../protocol-ext/index.ts';
import { heatOf } from '../../server/explain/heat.ts';
import { headline } from '../../server/explain/summary.ts';

const LOOKS = {
  hot: { backgroundColor: '#c62828', color: '#ffffff' },
  warm: { backgroundColor: '#f59e0b', color: '#000000' },
  mild: { backgroundColor: '#fde68a', color: '#000000' },
};

export class HeatMap {
  private readonly types = Object.entries(LOOKS).map(
    ([heat, look]) => [heat, window.createTextEditorDecorationType(look)] as const,
  );

  constructor(private readonly client: LanguageClient) {}

  async explain(): Promise<void> {
    const editor = window.activeTextEditor;
    if (!editor) return;
    const { document, selection } = editor;
    const { code2ProtocolConverter: out, protocol2CodeConverter: back } = this.client;
    const { version } = document;
    const found = await this.client.sendRequest<Attributions | null>(
      ATTRIBUTIONS_REQUEST,
      out.asTextDocumentPositionParams(document, selection.active),
    );
    if (document.version !== version) return;
    const tokens = found?.tokens ?? [];
    const heat = heatOf(tokens);
    for (const [name, type] of this.types) {
      const own = tokens.filter((token) => heat(token) === name);
      editor.setDecorations(
        type,
        own.flatMap(({ range }) => (range ? back.asRange(range) : [])),
      );
    }
    const verdict = found ? headline(found).replace(/\..*/, '') : 'There is no prose here';
    window.setStatusBarMessage(`Candor: ${verdict}`, 10_000);
  }

  /** By default, in every document. */
  clear(only?: TextDocument): void {
    for (const editor of window.visibleTextEditors) {
      if (only && editor.document !== only) continue;
      for (const [, type] of this.types) editor.setDecorations(type, []);
    }
  }

  dispose(): void {
    for (const [, type] of this.types) type.dispose();
  }
}
