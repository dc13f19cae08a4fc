import type { Span } from '../text/span.ts';
import type { Comment } from './lexer.ts';

export interface Parameter {
  readonly name: string;
  /** Without annotations or spaces. For a type parameter, its first bound or `Object`. */
  readonly type: string;
}

export type TypeKind = 'class' | 'interface' | 'enum' | 'record' | 'annotation' | 'anonymous';

export interface Declaration extends Span {
  readonly kind: TypeKind | 'method' | 'constructor' | 'field';
  /** An anonymous class goes by the name of its supertype. */
  readonly name: string;
  readonly nameSpan: Span;
  /** Where the body starts, or `end` where there is none. */
  readonly bodyStart: number;
  readonly typeParameters: readonly Parameter[];
  /** For a record and its compact constructor, the components. Never the receiver. */
  readonly parameters: readonly Parameter[];
  /** A method's return type or a field's type. */
  readonly type?: string;
  readonly thrown: readonly string[];
  readonly hasSupertypes: boolean;
  readonly overrides: boolean;
  /** The header does not parse, so nothing above can be trusted. */
  readonly damaged: boolean;
  readonly doc?: Comment;
  readonly owner?: Declaration;
  readonly members: readonly Declaration[];
  readonly file: JavaFile;
}

export interface JavaFile {
  readonly text: string;
  readonly comments: readonly Comment[];
  /** In source order, so each comes after its owner. */
  readonly declarations: readonly Declaration[];
  /** Qualified names, an on-demand import ending in `.*`. */
  readonly imports: readonly string[];
  /** Some of the file does not parse, so a declaration may be missing from the list. */
  readonly damaged: boolean;
}

export function isCallable({ kind }: Declaration): boolean {
  return kind === 'method' || kind === 'constructor';
}

export function isType(declaration: Declaration): boolean {
  return !isCallable(declaration) && declaration.kind !== 'field';
}

/** A declaration and its owners, innermost first. */
export function enclosing(declaration: Declaration | undefined): Declaration[] {
  const chain = [];
  for (let next = declaration; next; next = next.owner) chain.push(next);
  return chain;
}
