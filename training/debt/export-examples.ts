/** Writes the debt model's examples as JSON Lines, split into words by the server's own code. */
import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { isLicence } from '../../server/debt/boilerplate.ts';
import { isGenerated } from '../../server/silence/generated.ts';
import { findMarker, mayHaveMarker } from '../../server/debt/markers.ts';
import { passagesOf } from '../../server/debt/passages.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { findComments, type Comment } from '../../server/java/lexer.ts';
import { clonedRepository, javaSources } from '../repositories.ts';
import { labelledComments, splitOf } from './labelled.ts';

interface Example {
  readonly split: string;
  readonly source: string;
  readonly debt: boolean;
  readonly marked: boolean;
  readonly sentences: readonly (readonly string[])[];
}

/**
 * The labelled sets have almost no ordinary API prose, which is most of a project's comment text.
 * Unmarked doc comments of these `train` repositories stand in for it, as negatives.
 */
const API_PROSE = [
  'apache/sis',
  'google/ExoPlayer',
  'netty/netty',
  'apache/jackrabbit-oak',
  'eclipse-jgit/jgit',
  'linkedin/ambry',
  'FasterXML/jackson-databind',
  'AxonFramework/AxonFramework',
  'apache/logging-log4j2',
  'jenkinsci/jenkins',
];
const COMMENTS_PER_REPOSITORY = 5000;

function sentencesOf(comment: Comment): (readonly string[])[] {
  return passagesOf(comment).map((passage) => passage.words);
}

async function apiProse(clones: string, name: string): Promise<Example[]> {
  const docs = (await javaSources(clonedRepository(clones, name))).flatMap((text) => {
    const comments = findComments(text);
    if (isGenerated(text, comments)) return [];
    return comments.filter(
      (comment) => comment.style === 'doc' && !isLicence(comment) && !mayHaveMarker(comment.text),
    );
  });
  const stride = Math.ceil(docs.length / COMMENTS_PER_REPOSITORY);
  return docs
    .filter((_, index) => index % stride === 0)
    .map((comment) => ({
      split: 'train',
      source: 'api',
      debt: false,
      marked: false,
      sentences: sentencesOf(comment),
    }));
}

const { data, clones, out } = program
  .requiredOption('--data <folder>', 'the labelled sets')
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .requiredOption('--out <file>', 'where to write the examples')
  .parse()
  .opts<{ data: string; clones: string; out: string }>();

let examples: Example[] = (await labelledComments(data))
  .filter((row) => !isLicence(row.comment))
  .map((row) => ({
    split: splitOf(row),
    source: row.source,
    debt: row.debt,
    marked: findMarker(parseDoc(row.comment)) !== undefined,
    sentences: sentencesOf(row.comment),
  }));
for (const name of API_PROSE) examples = examples.concat(await apiProse(clones, name));

// Each text stands once, and held-out projects claim theirs first.
const seen = new Set<string>();
const lines = ['test', 'valid', 'train']
  .flatMap((split) => examples.filter((example) => example.split === split))
  .filter(({ sentences }) => {
    const key = sentences.flat().join(' ');
    return key !== '' && !seen.has(key) && seen.add(key);
  })
  .map((example) => `${JSON.stringify(example)}\n`);
writeFileSync(out, lines.join(''));
console.log(`${lines.length} examples in ${out}`);
