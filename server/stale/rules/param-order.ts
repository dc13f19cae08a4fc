/** `@param` tags that stood in the order of the parameters, until those were reordered. */
import { documentedNames } from '../../change/parameters.ts';
import type { Unit } from '../../doc/model.ts';
import { reorderTags } from '../../doc/tag-edits.ts';
import type { Finding } from '../../finding.ts';
import { nameSpan, report, type Documented } from '../report.ts';

export function reorderedParams(subject: Documented): Finding[] {
  const now = documentedNames(subject.owner);
  for (const { pair } of subject.baselines) {
    const then = pair ? documentedNames(pair.before) : now;
    if (then.join() === now.join()) continue;
    const tags = subject.doc.units.filter(
      ({ kind, name = '' }) => kind === 'param' && now.includes(name) && then.includes(name),
    );
    const wanted = inOrder(tags, now);
    const misplaced = tags.find((tag, index) => tag !== wanted[index]);
    if (!misplaced || inOrder(tags, then).some((tag, index) => tag !== tags[index])) continue;
    const order = now
      .filter((name) => tags.some((tag) => tag.name === name))
      .map((name) => `\`${name}\``)
      .join(', ');
    const edits = reorderTags(subject.doc, tags, wanted);
    return [
      report(subject, {
        rule: 'stale/param',
        about: 'in order',
        at: nameSpan(misplaced),
        scope: { start: misplaced.start, end: tags.at(-1)?.end ?? misplaced.end },
        message: `The parameters are now in the order ${order}`,
        fixes: [{ title: 'Reorder the `@param` tags', safe: true, edits }],
      }),
    ];
  }
  return [];
}

/** Type parameters and parameters each keep the places that their tags have. */
function inOrder(tags: readonly Unit[], names: readonly string[]): Unit[] {
  const isVariable = ({ name }: Unit): boolean => name?.startsWith('<') ?? false;
  const sorted = tags.toSorted((a, b) => names.indexOf(a.name ?? '') - names.indexOf(b.name ?? ''));
  const [variables, values] = [sorted.filter(isVariable), sorted.filter((tag) => !isVariable(tag))];
  return tags.map((tag) => (isVariable(tag) ? variables : values).shift() ?? tag);
}
