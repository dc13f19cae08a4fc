import { expect, test } from 'vitest';
import { folder } from '../support/project.ts';

const project = () => folder({ 'A b.java': 'class A {\n  // 光 is a hack\n  int a;\n}\n' });

test('marks the telling word, with or without colour', () => {
  const [source, marks, , headline, first] = project()
    .run(['explain', 'A b.java:2'])
    .stdout.split('\n');
  expect(source).toBe('     2 |   // 光 is a hack');
  expect(marks).toMatch(/^ {7}\| .{13}████$/);
  expect(headline).toMatch(/\d\d%.*Integrated Gradients/);
  expect(first).toMatch(/\+\d+\.\d\d {2}hack/);
  const coloured = project().run(['explain', 'A b.java:2'], { env: { FORCE_COLOR: '1' } });
  expect(coloured.stdout).toContain('\x1b[41m\x1b[97mhack');
});

test('gives the protocol result as JSON', () => {
  const { stdout } = project().run([
    'explain',
    'A b.java:2:6',
    '--method=saliency',
    '--format=json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ kind: 'debt', method: 'saliency' });
});

test.each([
  ['A b.java:3', 'there is no comment at'],
  ['A b.java:99', 'there is no comment at'],
  ['A b.java', 'is not FILE:LINE'],
])('%s exits 2', (place, reason) => {
  expect(project().run(['explain', place])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
