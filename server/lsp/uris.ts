/** Clients differ in how they spell a URI: `file:///C:/a`, `file:///c%3A/a` and `file:/C:/a` are one. */
import { URI } from 'vscode-uri';

/** Nothing, for a document that is not a file. */
export function pathOf(uri: string): string | undefined {
  return /^file:/i.test(uri) ? URI.parse(uri).fsPath : undefined;
}

const keyOf = (uri: string): string => pathOf(uri) ?? uri;

export class UriMap<Value> extends Map<string, Value> {
  override get(uri: string): Value | undefined {
    return super.get(keyOf(uri));
  }

  override set(uri: string, value: Value): this {
    return super.set(keyOf(uri), value);
  }

  override delete(uri: string): boolean {
    return super.delete(keyOf(uri));
  }
}
