import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver/node';
import type { Finding } from '../finding.ts';
import { severityOf } from '../settings.ts';
import { rangeOf } from '../text/positions.ts';
import type { OpenDocument } from './document.ts';
import type { State } from './state.ts';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function diagnosticOf(
  { client }: State,
  { text, settings }: Pick<OpenDocument, 'text' | 'settings'>,
  finding: Finding,
): Diagnostic {
  const cause = client.showsRelated ? finding.cause : undefined;
  return {
    range: rangeOf(text, finding),
    severity: SEVERITIES[severityOf(finding.rule, settings)],
    code: finding.rule,
    source: 'candor',
    message: finding.message,
    relatedInformation: cause && [
      { location: { uri: text.uri, range: rangeOf(text, cause) }, message: cause.message },
    ],
  };
}

export function publish(state: State, document: OpenDocument): void {
  const { uri, version } = document.text;
  if (state.documents.get(uri) !== document) return;
  const diagnostics = [...document.stale, ...document.debt].map((f) =>
    diagnosticOf(state, document, f),
  );
  void state.connection.sendDiagnostics({ uri, version, diagnostics });
}
