/** Turns the model's inputs into numbers. Training examples and the server both come through here. */
import { JOIN, KEYWORDS, START } from '../doc/edit-sequence.ts';
import { partsOf } from '../text/words.ts';
import { bits, GAP, oneHot, type Inputs } from './inputs.ts';

export const END = '</s>';
/** The first entries of every vocabulary. The network knows the first four by their places. */
export const SPECIAL_TOKENS = ['<padding>', '<unknown>', START, END, JOIN, GAP, ...KEYWORDS];
export const UNKNOWN = 1;
/** A node's value is read as its last sub-tokens. */
export const VALUE_WIDTH = 3;

export interface Vocabulary {
  readonly tokens: readonly string[];
  /** The decoder can write this many of the first tokens unaided. It must copy any other. */
  readonly written: number;
}

export interface Encoded {
  /** A token outside the vocabulary has a key past its end, so that it can still be copied. */
  readonly code: readonly number[];
  readonly codeFeatures: readonly number[];
  readonly comment: readonly number[];
  readonly commentFeatures: readonly number[];
  /** `VALUE_WIDTH` keys for each node. There is always a first, empty node. */
  readonly nodes: readonly number[];
  readonly nodeFeatures: readonly number[];
  /** The set cells of each matrix, as row times the number of nodes, plus column. */
  readonly changeGuided: readonly number[];
  readonly dependencyGuided: readonly number[];
}

const NODE_TYPES = `method_declaration constructor_declaration formal_parameter throws generic_type
  type_arguments array_type variable_declarator local_variable_declaration assignment_expression
  method_invocation argument_list field_access object_creation_expression binary_expression
  unary_expression parenthesized_expression ternary_expression cast_expression return_statement
  marker_annotation`.split(/\s+/);

export interface Encoding {
  readonly encoded: Encoded;
  /** The key of a token, or `UNKNOWN` where the decoder can neither write nor copy it. */
  readonly keyOf: (token: string) => number;
  readonly tokenOf: (key: number) => string;
}

export function encoder({ tokens, written }: Vocabulary): (inputs: Inputs) => Encoding {
  const ids = new Map(tokens.map((token, id) => [token, id]));
  return ({ code, comment, graph }) => {
    const sources = new Set([...code.tokens, ...comment.tokens]);
    const extra = [...sources].filter((token) => !ids.has(token));
    const key = (token: string): number =>
      ids.get(token) ?? (sources.has(token) ? tokens.length + extra.indexOf(token) : UNKNOWN);
    const value = (name: string): number[] =>
      [...Array<number>(VALUE_WIDTH).fill(0), ...partsOf(name).map(key)].slice(-VALUE_WIDTH);
    const said = new Set(comment.tokens);
    const size = graph.nodes.length + 1;
    const cell = ([row, column]: readonly [number, number]): number =>
      (row + 1) * size + column + 1;
    return {
      encoded: {
        code: code.tokens.map(key),
        codeFeatures: code.features,
        comment: comment.tokens.map(key),
        commentFeatures: comment.features,
        nodes: [START, ...graph.nodes.map((node) => node.value)].flatMap((name, at) =>
          at === 0 ? value('').with(-1, key(name)) : value(name),
        ),
        nodeFeatures: [
          0,
          ...graph.nodes.map(({ operation, type, value, previous }) =>
            bits([
              ...oneHot(['keep', 'insert', 'del', 'update'], operation),
              ...oneHot(NODE_TYPES, type),
              partsOf(previous ?? value).some((part) => said.has(part)),
            ]),
          ),
        ],
        changeGuided: graph.changeGuided.map(cell),
        dependencyGuided: graph.dependencyGuided.map(cell),
      },
      keyOf: (token) => (sources.has(token) || key(token) < written ? key(token) : UNKNOWN),
      tokenOf: (id) => tokens[id] ?? extra[id - tokens.length] ?? '',
    };
  };
}
