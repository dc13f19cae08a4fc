/** Candor's extension of the Language Server Protocol. `README.md` beside this file specifies it. */

export const ATTRIBUTIONS_REQUEST = 'candor/attributions';

export const ATTRIBUTION_METHODS = ['integratedGradients', 'saliency', 'smoothGrad'] as const;
export type AttributionMethod = (typeof ATTRIBUTION_METHODS)[number];

/** As in LSP: zero-based, in UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

export interface AttributionsParams {
  readonly textDocument: { readonly uri: string };
  readonly position: Position;
  /** By default, `integratedGradients`. */
  readonly method?: AttributionMethod;
}

export interface Attribution {
  readonly text: string;
  /** Only deleted code has none. */
  readonly range: Range | null;
  readonly score: number;
  readonly source: 'comment' | 'code';
}

export interface Attributions {
  /** The whole comment, or its stale sentence or tag. */
  readonly range: Range;
  readonly kind: 'debt' | 'stale';
  readonly probability: number;
  readonly method: AttributionMethod | 'occlusion';
  /** The words that the model read, in source order, and then the changed code. */
  readonly tokens: readonly Attribution[];
  /** The runs of words that most raise the probability, strongest first. */
  readonly phrases: readonly Attribution[];
}

/** What the server puts under `capabilities.experimental`. */
export interface ExperimentalCapabilities {
  readonly [ATTRIBUTIONS_REQUEST]: { readonly methods: readonly AttributionMethod[] };
}
