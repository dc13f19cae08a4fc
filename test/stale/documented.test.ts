import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_IDS } from '../../server/finding.ts';
import { repository } from '../support/project.ts';

const EXAMPLE = /```diff\n([^]*?)```\n\n> (.*) \[(\S+)\]\n/g;
const examples = [...readFileSync('docs/rules.md', 'utf8').matchAll(EXAMPLE)];

test('each example in docs/rules.md gives just the finding that it shows, and each rule has one', () => {
  const without = (sign) =>
    Object.fromEntries(
      examples.map(([, patch], at) => {
        const lines = patch.split('\n').filter((line) => !line.startsWith(sign));
        return [`A${10 + at}.java`, `class A${at} {\n${lines.map((l) => l.slice(1)).join('\n')}}`];
      }),
    );
  const project = repository(without('+'));
  project.write(without('-'));
  expect(project.findings(['check']).map(({ message, rule }) => [message, rule])).toEqual(
    examples.map(([, , message, rule]) => [message, rule]),
  );
  expect(examples.map(([, , , rule]) => rule)).toEqual(RULE_IDS);
});
