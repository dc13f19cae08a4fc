/** The inputs of a benchmark, chosen from a checkout by rule. */
import { basename } from 'node:path';
import { UserError } from '../server/errors.ts';
import { loadParser, type JavaParser } from '../server/java/parser.ts';
import { isGenerated } from '../server/silence/generated.ts';
import { javaFiles, targetOf } from '../server/workspace/discovery.ts';
import { readSource } from '../server/workspace/source.ts';

/** A documented parameter: where its name ends in the signature, and where its tag starts. */
export interface Target {
  readonly end: number;
  readonly tag: number;
}

export interface Sample {
  readonly path: string;
  readonly text: string;
  readonly label: string;
  readonly targets: readonly Target[];
}

export interface Checkout {
  readonly root: string;
  readonly paths: readonly string[];
  /** Of the files with a documented parameter, those nearest to 300 and to 10,000 lines. */
  readonly samples: readonly [small: Sample, large: Sample];
}

export async function readCheckout(folder: string): Promise<Checkout> {
  const target = targetOf(folder);
  const [paths, parser] = await Promise.all([javaFiles(target, console.warn), loadParser()]);
  const files = paths.map((path) => ({ path, lines: textAt(path).split('\n').length }));
  function nearestTo(size: number): Sample {
    const byDistance = files.toSorted(
      (a, b) => Math.abs(a.lines - size) - Math.abs(b.lines - size),
    );
    for (const { path, lines } of byDistance) {
      const text = textAt(path);
      const label = `\`${basename(path)}\`, ${lines.toLocaleString('en')} lines`;
      const targets = targetsIn(parser, text);
      if (targets.length > 0) return { path, text, label, targets };
    }
    throw new UserError(`${folder} has no documented parameter to rename`);
  }
  return { root: target.path, paths, samples: [nearestTo(300), nearestTo(10_000)] };
}

export function textAt(path: string): string {
  return readSource(path, 'utf-8').text;
}

function targetsIn(parser: JavaParser, text: string): Target[] {
  const { comments, declarations } = parser.file(text);
  if (isGenerated(text, comments)) return [];
  return declarations.flatMap(({ doc, nameSpan, bodyStart, parameters }) => {
    const name = parameters.at(-1)?.name;
    if (name === undefined || !doc?.text.includes(`@param ${name} `)) return [];
    const header = text.slice(nameSpan.end, bodyStart);
    const end = nameSpan.end + header.lastIndexOf(name, header.lastIndexOf(')')) + name.length;
    return { end, tag: doc.start + doc.text.indexOf(`@param ${name} `) };
  });
}
