/** Reads the declarations out of a syntax tree. */
import type { Node } from 'web-tree-sitter';
import { firstFrom } from '../text/span.ts';
import { codeTokens, isDoc, type Comment } from './lexer.ts';
import type { Declaration, JavaFile, Parameter } from './model.ts';
import type { Skeleton } from './skeleton.ts';
import { rawType, simpleName } from './types.ts';

const KINDS: Readonly<Record<string, Declaration['kind']>> = {
  class_declaration: 'class',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
  record_declaration: 'record',
  annotation_type_declaration: 'annotation',
  object_creation_expression: 'anonymous',
  method_declaration: 'method',
  annotation_type_element_declaration: 'method',
  constructor_declaration: 'constructor',
  compact_constructor_declaration: 'constructor',
  field_declaration: 'field',
  constant_declaration: 'field',
  enum_constant: 'field',
};

type Open = Declaration & { readonly members: Declaration[] };

/** Appends to `declarations`, which is the file's own list. */
export function readDeclarations(
  root: Node,
  skeleton: Skeleton,
  file: JavaFile,
  declarations: Declaration[],
): void {
  const open: Open[] = [];
  for (const node of root.descendantsOfType(Object.keys(KINDS))) {
    const kind = KINDS[node.type];
    if (!kind || (kind === 'anonymous' && node.lastChild?.type !== 'class_body')) continue;
    while ((open.at(-1)?.end ?? Infinity) <= skeleton.inFile(node.startIndex)) open.pop();
    const owner = open.at(-1);
    const read = readNode(node, kind, skeleton, file, owner);
    for (const declaration of read) {
      declarations.push(declaration);
      owner?.members.push(declaration);
    }
    if (read[0]) open.push(read[0]);
  }
}

/** One declaration, except that `int a, b;` is two. */
function readNode(
  node: Node,
  kind: Declaration['kind'],
  { inFile }: Skeleton,
  file: JavaFile,
  owner?: Open,
): Open[] {
  const names: Node[] = [];
  const end = node.endIndex;
  let bodyStart = end;
  let typeParameters: readonly Parameter[] = [];
  let parameters = node.type === 'compact_constructor_declaration' ? owner?.parameters : undefined;
  let thrown: string[] = [];
  let hasSupertypes = kind === 'anonymous';
  let overrides = false;
  let damaged = false;
  const suspect = node.hasError;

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
  return (kind === 'anonymous' && typeNode ? [typeNode] : names).map((name, index) => ({
    kind,
    name: kind === 'anonymous' ? simpleName(rawType(type ?? '')) : name.text,
    nameSpan: { start: inFile(name.startIndex), end: inFile(name.endIndex) },
    start: inFile(node.startIndex),
    end: inFile(end),
    bodyStart: inFile(bodyStart),
    typeParameters,
    parameters: parameters ?? [],
    type,
    thrown,
    hasSupertypes,
    overrides,
    // `void f(int a)` cut short after its name reads as a field of type void.
    damaged: damaged || (kind === 'field' && type === 'void') || isMisnamed(node, name, owner),
    doc: index === 0 && kind !== 'anonymous' ? docBefore(file, inFile(node.startIndex)) : undefined,
    owner,
    members: [],
    file,
  }));
}

/** A method whose return type is being retyped parses as a constructor of the wrong name. */
function isMisnamed(node: Node, name: Node, owner: Declaration | undefined): boolean {
  return node.type.endsWith('constructor_declaration') && name.text !== owner?.name;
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
    .replace(/ +(extends|super) +| +/g, (_, keyword?: string) => (keyword ? ` ${keyword} ` : ''));
}

/** The last doc comment in the run of comments just before a declaration, as javac takes it. */
function docBefore({ text, comments }: JavaFile, start: number): Comment | undefined {
  let next = start;
  for (let index = firstFrom(comments, start) - 1; index >= 0; index--) {
    const comment = comments[index];
    if (!comment || /\S/.test(text.slice(comment.end, next))) return undefined;
    if (isDoc(comment)) return comment;
    next = comment.start;
  }
  return undefined;
}
