/** Sentences that nobody has labelled, from the comments of a repository. */
import { isLicence } from '../../server/debt/boilerplate.ts';
import { findMarker, mayHaveMarker } from '../../server/debt/markers.ts';
import { passagesOf } from '../../server/debt/passages.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { findComments, type Comment } from '../../server/java/lexer.ts';
import { isGenerated } from '../../server/silence/generated.ts';
import { javaSources, type Repository } from '../repositories.ts';
import { withoutMarkers } from './examples.ts';

export interface MinedSentence {
  /** `marked` is a marker's sentence, with the marker removed. */
  readonly source: 'marked' | 'doc' | 'note';
  readonly words: readonly string[];
}

/** These stand in a labelled set, or share code and authors with a project that is measured on. */
export const MEASURED_ON = /^(?:apache\/(?:ant|jmeter|maven|tomcat|zookeeper)$|hibernate\/)/;

/** Comments of each source, so that no repository outweighs the others. */
const MOST = { marked: 400, doc: 1200, note: 4000 };

function spread<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0);
}

function markedSentence(comment: Comment): MinedSentence[] {
  const marker = findMarker(parseDoc(comment));
  const passage = passagesOf(comment).find(({ unit }) => unit === marker?.unit);
  return passage ? [{ source: 'marked', words: withoutMarkers(comment, passage) }] : [];
}

export async function* minedSentences(repository: Repository): AsyncGenerator<MinedSentence> {
  const byText = new Map<string, Comment>();
  for (const text of await javaSources(repository)) {
    const comments = findComments(text);
    if (!isGenerated(text, comments)) for (const each of comments) byText.set(each.text, each);
  }
  const comments = [...byText.values()];
  const marked = comments.filter(({ text }) => mayHaveMarker(text));
  yield* spread(marked, MOST.marked).flatMap(markedSentence);
  for (const source of ['doc', 'note'] as const) {
    const own = comments.filter(({ style }) => (style === 'doc') === (source === 'doc'));
    for (const comment of spread(own, MOST[source])) {
      if (mayHaveMarker(comment.text) || isLicence(comment)) continue;
      yield* passagesOf(comment).map(({ words }) => ({ source, words }));
    }
  }
}
