import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULTS, withOverrides } from '../../server/settings.ts';
import { findStale } from '../../server/stale/analyse.ts';
import { fixAll } from '../../server/stale/fix-all.ts';
import { applyEdits } from '../../server/text/edit.ts';
import { engine, inClass, parser } from '../support/check.ts';

/** `§` is where `final` may go, and `tmp` is a local that no comment mentions. */
const MEMBERS = [
  `/**
 * Returns the min width of a column, or null if the table is empty.
 *
 * @param index the index of the column, at most {@code 10}
 * @throws IllegalArgumentException if {@code index} is negative
 */
§Integer getMinWidth ( §int index ) { if ( index < 0 ) throw new IllegalArgumentException ( ) ;
§Column tmp = at ( index , 10 ) ; return tmp == null ? null : tmp . width ; }`,
  `/**
 * Waits for {@code millis} milliseconds, as {@link #getMinWidth(int)} does not.
 *
 * @param millis the final time in milliseconds
 * @param users the list of users to wake
 */
void pause ( §long millis , §List < User > users ) { §long tmp = millis ; sleep ( tmp , users ) ; }`,
  `/** Adds a user to the list, and returns the count of users. */
§int addUser ( §User user ) { §int tmp = list . size ( ) ; list . add ( user ) ; return tmp + 1 ; }`,
];

const ORIGINAL = inClass(MEMBERS.join('\n').replaceAll('§', ''));
const revisionOf = (text, settings = DEFAULTS) => ({
  history: [parser.file(ORIGINAL)],
  file: parser.file(text),
  settings,
});
const inCode = (text, change) =>
  text.replace(/(\/\*\*.*?\*\/)|[^/]+/gs, (part, doc) => doc ?? change(part));
const stream = (...values) => fc.infiniteStream(fc.constantFrom(...values));

test('layout, order, final and the names of locals give no finding, at any threshold', () =>
  fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(MEMBERS, { minLength: MEMBERS.length }),
      stream(' ', '\n', '\t', '\r\n    '),
      stream('', 'final '),
      fc.constantFrom('tmp', 'other', 'maxHeight', 'seconds'),
      async (members, spaces, finals, local) => {
        const text = inCode(inClass(members.join('\n')), (code) =>
          code
            .replaceAll('§', () => finals.next().value)
            .replaceAll('tmp', local)
            .replaceAll(' ', () => spaces.next().value),
        );
        const eager = withOverrides(DEFAULTS, { thresholds: { 'stale/text': 0 } });
        expect(await findStale(engine, revisionOf(text, eager))).toEqual([]);
      },
    ),
    { numRuns: 100 },
  ));

const CHANGES = Object.entries({
  millis: 'nanos',
  index: 'position',
  users: 'accounts',
  getMinWidth: 'getMaxWidth',
  addUser: 'addAccount',
  'List <': 'Set <',
  'tmp == null ? null :': '',
  ', 10': ', 20',
});

test('a safe fix takes its finding away, and brings no other', () =>
  fc.assert(
    fc.asyncProperty(fc.subarray(CHANGES), async (changes) => {
      const text = inCode(ORIGINAL, (code) =>
        changes.reduce((changed, [from, to]) => changed.replaceAll(from, to), code),
      );
      const find = (version) => findStale(engine, revisionOf(version), { fixesFor: () => false });
      const keys = (some) => some.map(({ rule, subject }) => `${rule} ${subject}`).sort();
      const findings = await find(text);
      const safe = findings.filter(({ fixes }) => fixes[0]?.safe);
      for (const finding of safe) {
        const others = findings.filter((other) => other !== finding);
        expect(keys(await find(applyEdits(text, finding.fixes[0].edits)))).toEqual(keys(others));
      }
      const { applied, remaining } = await fixAll(engine, revisionOf(text));
      expect([applied, remaining.length]).toEqual([safe.length, findings.length - safe.length]);
    }),
    { numRuns: 60 },
  ));
