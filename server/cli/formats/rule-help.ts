import type { Rule } from '../../finding.ts';

const RENAME = 'Rename it, or delete it.';
const WRITE = 'Write the tag, since the comment documents the others of its kind.';
const PAY = 'Pay the debt, or accept the finding.';

/** What each rule finds, and what to do about it. */
export const RULE_HELP: Readonly<Record<Rule, readonly [title: string, advice: string]>> = {
  'stale/param': ['A doc comment names a parameter that is not there', RENAME],
  'stale/return': ['A method that returns nothing has a @return', 'Delete the tag.'],
  'stale/throws': ['A @throws names a checked exception that cannot be thrown', RENAME],
  'stale/reference': ['A comment names a type, member or variable that is gone', RENAME],
  'stale/text': [
    'A sentence or tag seems no longer true of the code',
    'A model judged this. Read the text beside the change, and reword it or accept the finding.',
  ],
  'missing/param': ['A new parameter is not documented', WRITE],
  'missing/return': ['A new result is not documented', WRITE],
  'missing/throws': ['A new exception is not documented', WRITE],
  'debt/marked': ['A comment marks technical debt', PAY],
  'debt/unmarked': [
    'A comment reads as an admission of technical debt',
    `A model judged this. ${PAY}`,
  ],
};
