import { commands, Uri, workspace, type ExtensionContext } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { HeatMap } from './heat-map.ts';

/** Only what the user has set: VS Code's defaults would override the project's `.candor.json`. */
function chosenSettings(scopeUri?: string): Record<string, unknown> {
  const section = workspace.getConfiguration('candor', scopeUri ? Uri.parse(scopeUri) : null);
  const isSet = (key: string): boolean => {
    const { globalValue, workspaceValue, workspaceFolderValue } = section.inspect(key) ?? {};
    return (workspaceFolderValue ?? workspaceValue ?? globalValue) !== undefined;
  };
  return Object.fromEntries(
    Object.keys(section)
      .filter(isSet)
      .map((key) => [key, section.get(key)]),
  );
}

export async function activate({ subscriptions }: ExtensionContext): Promise<void> {
  const path = workspace.getConfiguration('candorClient').get('path', 'candor');
  // On Windows, npm installs a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  const client = new LanguageClient(
    'candorClient',
    'Candor',
    { command: shell ? `"${path}"` : path, args: ['lsp'], options: { shell } },
    {
      documentSelector: ['file', 'untitled'].map((scheme) => ({ scheme, language: 'java' })),
      middleware: {
        workspace: { configuration: ({ items }) => items.map((i) => chosenSettings(i.scopeUri)) },
      },
    },
  );
  const heatMap = new HeatMap(client);
  subscriptions.push(
    client,
    heatMap,
    commands.registerCommand('candorClient.explain', () => heatMap.explain()),
    commands.registerCommand('candorClient.clear', () => heatMap.clear()),
    workspace.onDidChangeTextDocument(({ document }) => heatMap.clear(document)),
  );
  await client.start();
}
