/** What a declaration's own node says, wherever in a file it stands. */
import type { Node } from 'web-tree-sitter';
import type { Span } from '../text/span.ts';
import { codeTokens } from './lexer.ts';
import type { Declaration, Parameter } from './model.ts';
import { rawType, simpleName } from './types.ts';

type Said = 'typeParameters' | 'type' | 'thrown' | 'hasSupertypes' | 'overrides' | 'damaged';

/** Its offsets count from the start of the node. */
export interface Header extends Pick<Declaration, Said | 'bodyStart'> {
  /** `int a, b;` has two. */
  readonly names: readonly (Span & { readonly name: string })[];
  readonly parameters?: readonly Parameter[];
}

export function readHeader(node: Node, kind: Declaration['kind']): Header {
  const names: Node[] = [];
  const { startIndex: start, endIndex: end, hasError: suspect } = node;
  let bodyStart = end;
  let typeParameters: readonly Parameter[] = [];
  let parameters: readonly Parameter[] | undefined;
  let thrown: string[] = [];
  let hasSupertypes = kind === 'anonymous';
  let overrides = false;
  let damaged = false;

  for (const child of node.children) {
    switch (child.type) {
      case 'block':
      case 'constructor_body':
      case 'class_body':
      case 'interface_body':
      case 'enum_body':
      case 'annotation_type_body':
        bodyStart = child.startIndex;
        continue;
      case 'variable_declarator':
        if (child.firstChild) names.push(child.firstChild);
        bodyStart = Math.min(bodyStart, child.childForFieldName('value')?.startIndex ?? end);
        continue;
      case 'identifier':
        names.push(child);
        break;
      case 'modifiers':
        overrides = /@(?:java\.lang\.)?Override\b/.test(child.text);
        break;
      case 'type_parameters':
        typeParameters = code(child).map(readTypeParameter);
        break;
      case 'formal_parameters':
        parameters = code(child).flatMap(readParameter);
        break;
      case 'throws':
        thrown = code(child).map(typeText);
        break;
      case 'superclass':
      case 'super_interfaces':
      case 'extends_interfaces':
        hasSupertypes = true;
        break;
    }
    damaged ||= suspect && child.hasError;
  }

  const typeNode = node.childForFieldName('type');
  const type = typeNode ? typeText(typeNode) + dimensions(node) : undefined;
  return {
    names: (kind === 'anonymous' && typeNode ? [typeNode] : names).map((name) => ({
      name: kind === 'anonymous' ? simpleName(rawType(type ?? '')) : name.text,
      start: name.startIndex - start,
      end: name.endIndex - start,
    })),
    bodyStart: bodyStart - start,
    typeParameters,
    parameters,
    type,
    thrown,
    hasSupertypes,
    overrides,
    // `void f(int a)` cut short after its name reads as a field of type void.
    damaged: damaged || (kind === 'field' && type === 'void'),
  };
}

function code(node: Node): Node[] {
  return node.namedChildren.filter((child) => !child.type.endsWith('comment'));
}

function readParameter(node: Node): Parameter[] {
  if (node.type === 'spread_parameter') {
    const parts = code(node).filter((child) => !/modifiers|annotation/.test(child.type));
    const [type, name] = [parts[0], parts.at(-1)];
    return type && name ? [{ name: name.text, type: `${typeText(type)}...` }] : [];
  }
  const type = node.childForFieldName('type');
  const name = node.childForFieldName('name')?.text;
  // An annotated receiver parses as an ordinary parameter called `this`.
  if (!type || name === undefined || name === 'this') return [];
  return [{ name, type: typeText(type) + dimensions(node) }];
}

function readTypeParameter(node: Node): Parameter {
  const parts = code(node);
  const bound = parts.find((part) => part.type === 'type_bound')?.firstNamedChild;
  const name = parts.find((part) => part.type === 'type_identifier')?.text ?? '';
  return { name, type: bound ? typeText(bound) : 'Object' };
}

/** The brackets that follow a name, as in `int values[]`. */
function dimensions(node: Node): string {
  const brackets = node.childForFieldName('dimensions');
  return brackets ? typeText(brackets) : '';
}

function typeText(node: Node): string {
  const { text } = node;
  if (!/[\s@/]/.test(text)) return text;
  return codeTokens(text, { start: 0, end: text.length })
    .map((token) => token.text)
    .join(' ')
    .replace(/@ [^ ]+(?: \. [^ ]+)*(?: \( [^()]*\))?/g, '')
    .replace(/ +(?:(extends|super) +)?/g, (_, keyword?: string) => (keyword ? ` ${keyword} ` : ''));
}
