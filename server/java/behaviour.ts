/** What a method's body shows of its contract: whether it returns null, and what it throws. */
import { ancestry } from './exceptions.ts';
import { isCallable, type Declaration } from './model.ts';
import type { JavaParser } from './parser.ts';
import { descendants, type SyntaxNode } from './syntax.ts';
import { simpleName } from './types.ts';

export interface Guard {
  readonly exception: string;
  /** The condition's operators and operands, to tell whether it has changed. */
  readonly test: string;
  /** Where it only compares one parameter with a constant: the parameter, and "is negative". */
  readonly parameter?: string;
  readonly complaint?: string;
}

export interface Behaviour {
  readonly returnsNull: boolean;
  /** What it returns for nothing, other than null: `Optional`, `list`, `array` and so on. */
  readonly empty?: string;
  /** The exceptions that escape, also from the methods of this file that it calls. */
  readonly guards: readonly Guard[];
  readonly calls: ReadonlySet<string>;
  /** The methods whose result it returns as its own, or whose call is all that it does. */
  readonly forwards: ReadonlySet<string>;
  /** Each callee that cannot be read here, a space, and a variable that it is given. */
  readonly handovers: ReadonlySet<string>;
}

const HELPER_DEPTH = 2;
const MAX_HELPERS = 12;

/** Nothing, if the method has no body or it does not parse. */
export function behaviourOf(
  parser: JavaParser,
  declaration: Declaration,
  depth = HELPER_DEPTH,
): Behaviour | undefined {
  const root = parser.syntax(declaration);
  const body = root && child(root, 'body');
  if (!body) return undefined;
  const nodes = ownNodes(body);
  const results = nodes.flatMap((node) =>
    node.type === 'return_statement' ? node.children.flatMap(branches) : [],
  );
  const calls = nodes.filter(({ type }) => type.endsWith('_invocation'));
  const helpers = calls
    .flatMap((call) => (depth > 0 ? callees(call, declaration) : []).map((to) => ({ call, to })))
    .slice(0, MAX_HELPERS)
    .map(({ call, to }) => ({ call, does: behaviourOf(parser, to, depth - 1) }));
  const isUnseen = (node: SyntaxNode): boolean =>
    !helpers.some(({ call, does }) => call === node && does);
  const escaping = (node: SyntaxNode, guards: readonly Guard[]): Guard[] =>
    guards.filter(({ exception }) => !isCaught(node, exception, declaration));
  return {
    returnsNull:
      results.some((result) => mayBeNull(result, nodes)) ||
      helpers.some(({ call, does }) => does?.returnsNull && results.includes(call)),
    empty: results.map(emptyKind).find((kind) => kind !== undefined),
    guards: [
      ...nodes.flatMap((node) => escaping(node, guardsAt(node, declaration))),
      ...helpers.flatMap(({ call, does }) =>
        escaping(call, does?.guards.map(({ exception, test }) => ({ exception, test })) ?? []),
      ),
    ],
    calls: new Set(calls.map(nameOf)),
    forwards: new Set(
      calls
        .filter((call) => results.includes(call) || (isUnseen(call) && isWhole(body, call)))
        .map(nameOf),
    ),
    handovers: new Set(nodes.filter(isUnseen).flatMap(handoversAt)),
  };
}

function isWhole(body: SyntaxNode, call: SyntaxNode): boolean {
  return body.children.length === 1 && [call, call.parent].includes(body.children[0]);
}

/** `Math.max(size, 0)` takes the place of a guard; it is not where one goes. */
function handoversAt(node: SyntaxNode): string[] {
  if (child(node, 'object')?.value === 'Math') return [];
  const callee = nameOf(node) || child(node, 'type')?.value;
  return argumentsOf(node).flatMap(({ type, value }) =>
    type === 'identifier' ? `${callee ?? ''} ${value}` : [],
  );
}

function child(node: SyntaxNode, field: string): SyntaxNode | undefined {
  return node.children.find((each) => each.field === field);
}

function nameOf(call: SyntaxNode): string {
  return child(call, 'name')?.value ?? '';
}

function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  return child(call, 'arguments')?.children ?? [];
}

function spelled(node: SyntaxNode | undefined): string {
  return (node ? descendants(node) : []).flatMap(({ value }) => value || []).join(' ');
}

/** A lambda or a class inside the method returns and throws for itself. */
function ownNodes(node: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  if (node.type === 'lambda_expression' || node.type === 'class_body') return found;
  found.push(node);
  for (const each of node.children) ownNodes(each, found);
  return found;
}

/** The expressions whose value an expression may have. */
function branches(node: SyntaxNode): SyntaxNode[] {
  if (!/^(?:ternary|parenthesized|cast)_expression$/.test(node.type)) return [node];
  return node.children.filter(({ field }) => !/^(?:condition|type)$/.test(field)).flatMap(branches);
}

function isNull(node: SyntaxNode | undefined): boolean {
  return node?.type === 'null_literal';
}

function mayBeNull(result: SyntaxNode, nodes: readonly SyntaxNode[]): boolean {
  if (result.type !== 'identifier') {
    return isNull(result) || (nameOf(result) === 'orElse' && isNull(argumentsOf(result)[0]));
  }
  return nodes.some(
    (node) =>
      node.type === 'variable_declarator' &&
      nameOf(node) === result.value &&
      isNull(child(node, 'value')),
  );
}

function emptyKind(result: SyntaxNode): string | undefined {
  const text = spelled(result);
  if (/^Optional\w* (?:empty|absent|ofNullable|fromNullable)\b/.test(text)) return 'Optional';
  if (result.type === 'array_creation_expression' && text.endsWith(' 0')) return 'array';
  if (text === '""') return 'string';
  const match = /(?:empty|EMPTY_)(List|Set|Map)$|(List|Set|Map|Stream) (?:of|empty)$/i.exec(text);
  return (match?.[1] ?? match?.[2])?.toLowerCase();
}

function callees(call: SyntaxNode, caller: Declaration): Declaration[] {
  const constructor = child(call, 'constructor');
  const receiver = constructor ?? child(call, 'object');
  const name = constructor ? caller.name : nameOf(call);
  if (receiver && receiver.type !== 'this') return [];
  return [caller.owner, caller.owner?.owner]
    .flatMap((type) => type?.members ?? [])
    .filter((member) => member !== caller && isCallable(member) && member.name === name)
    .filter(({ parameters }) => parameters.length === argumentsOf(call).length);
}

function isCaught(node: SyntaxNode, exception: string, { file }: Declaration): boolean {
  const catchers = ancestry(exception, [file]) ?? [exception, 'Exception', 'Throwable'];
  for (let inner = node; inner.parent; inner = inner.parent) {
    if (inner.field !== 'body' || !inner.parent.type.startsWith('try')) continue;
    const caught = inner.parent.children
      .filter(({ type }) => type === 'catch_clause')
      .filter((clause) => !rethrows(clause))
      .flatMap((clause) => spelled(clause.children[0]).split(' '));
    if (caught.some((type) => catchers.includes(type))) return true;
  }
  return false;
}

function rethrows(clause: SyntaxNode): boolean {
  return ownNodes(clause).some(
    ({ type, children }) => type === 'throw_statement' && children[0]?.type === 'identifier',
  );
}

/** The JDK's, Guava's and Spring's checks. */
const CHECKS = new Map(
  Object.entries({
    requireNonNull: 'NullPointerException',
    checkNotNull: 'NullPointerException',
    checkArgument: 'IllegalArgumentException',
    checkState: 'IllegalStateException',
    checkIndex: 'IndexOutOfBoundsException',
    checkElementIndex: 'IndexOutOfBoundsException',
    'Assert notNull': 'IllegalArgumentException',
    'Assert isTrue': 'IllegalArgumentException',
    'Assert state': 'IllegalStateException',
  }),
);

function guardsAt(node: SyntaxNode, declaration: Declaration): Guard[] {
  const guard = (exception: string, test: string): Guard[] => [
    { exception, test, ...inWords(test, declaration) },
  ];
  if (node.type === 'method_invocation') {
    const name = nameOf(node);
    const exception = CHECKS.get(name) ?? CHECKS.get(`${child(node, 'object')?.value} ${name}`);
    if (exception === undefined) return [];
    const subject = spelled(argumentsOf(node)[0]);
    return guard(exception, name.endsWith('Null') ? `== ${subject} null` : negated(subject));
  }
  const [thrown] = node.type === 'throw_statement' ? node.children : [];
  if (thrown?.type !== 'object_creation_expression') return [];
  const exception = simpleName(spelled(child(thrown, 'type')).replaceAll(' ', '.'));
  const branch = node.parent?.type === 'block' ? node.parent : node;
  const test = branch.field === 'consequence' && branch.parent;
  if (!test) return guard(exception, '');
  // Inside another branch or a loop, its own condition is only part of the story.
  const condition = spelled(child(test, 'condition'));
  return test.parent?.parent?.parent
    ? [{ exception, test: condition }]
    : guard(exception, condition);
}

const OPPOSITES = new Map(Object.entries({ '>': '<=', '>=': '<', '!=': '==' }));

function negated(test: string): string {
  return test.replace(/^\S+/, (operator) => OPPOSITES.get(operator) ?? `! ${operator}`);
}

const COMPLAINTS = new Map(
  Object.entries({
    '== null': 'is null',
    '< 0': 'is negative',
    '<= 0': 'is not positive',
    '== 0': 'is zero',
    isEmpty: 'is empty',
    isBlank: 'is blank',
  }),
);
const COMPARISONS = new Map(Object.entries({ '<': 'is less than', '>': 'is greater than' }));

/** `test` is in prefix order: `< size 0`, or `name isEmpty`. */
function inWords(test: string, { parameters }: Declaration): Partial<Guard> {
  const words = test.split(' ');
  const [parameter] = words.length <= 3 ? words.splice(words.length - 2, 1) : [];
  if (!parameters.some(({ name }) => name === parameter)) return {};
  const [operator = '', bound = ''] = words;
  const comparison = /^\d+$/.test(bound) ? COMPARISONS.get(operator) : undefined;
  const complaint = COMPLAINTS.get(words.join(' ')) ?? (comparison && `${comparison} ${bound}`);
  return complaint === undefined ? {} : { parameter, complaint };
}
