import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { CURSOR, MENDED, RENAMED, repository } from '../support/project.ts';

const load = createRequire(import.meta.url);
const SARIF_SCHEMA = load('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const NAME = 'a b/100%, é:A.java';

function changed() {
  const getter = 'class B {\n  /** Returns the min width. */\n  int getMinWidth() { return w; }\n}';
  const project = repository({ [NAME]: CURSOR, 'B.java': getter });
  const debt = '// TODO 5% {0} [a](1) ::error::x ##[error]y \x1b[2J';
  project.write({ [NAME]: RENAMED, 'B.java': `${getter.replace('getMin', 'getMax')}\n${debt}` });
  return project;
}

const sarifOf = (project) => JSON.parse(project.run(['check', '--format=sarif']).stdout);

test('SARIF is valid, with help for each rule, and text that stays text', () => {
  const log = sarifOf(changed());
  const ajv = new Ajv({ schemaId: 'auto', logger: false });
  ajv.addMetaSchema(load('ajv/lib/refs/json-schema-draft-04.json'));
  expect(ajv.validate(SARIF_SCHEMA, log), ajv.errorsText()).toBe(true);
  expect(ajv.validate(SARIF_SCHEMA, { ...log, runs: [{}] })).toBe(false);

  const [{ results, tool }] = log.runs;
  expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
    'stale/text note',
    'debt/marked note',
    'stale/param warning',
  ]);
  for (const { ruleId, ruleIndex } of results) {
    expect(tool.driver.rules[ruleIndex]).toMatchObject({
      id: ruleId,
      help: { text: expect.any(String) },
    });
  }
  expect(results[1].message.text).toContain('{{0}} \\[a\\](1)');
});

test('a SARIF fix mends its file, and its fingerprint survives moved lines', () => {
  const project = changed();
  const { fixes, partialFingerprints } = sarifOf(project).runs[0].results[2];
  const [{ artifactLocation, replacements }] = fixes[0].artifactChanges;
  const [{ deletedRegion: at, insertedContent }] = replacements;
  const lines = project.read(decodeURIComponent(artifactLocation.uri)).split('\n');
  const line = lines[at.startLine - 1];
  lines[at.startLine - 1] =
    line.slice(0, at.startColumn - 1) + insertedContent.text + line.slice(at.endColumn - 1);
  expect(lines.join('\n')).toBe(MENDED);

  project.write({ [NAME]: `\n\n${RENAMED}` });
  expect(sarifOf(project).runs[0].results[2].partialFingerprints).toEqual(partialFingerprints);
});

test('GitHub annotations are escaped, and placed from the top of the checkout', () => {
  const project = changed();
  const env = { GITHUB_WORKSPACE: project.root };
  const { stdout } = project.run(['check', '..', '--format=github'], { cwd: 'a b', env });
  expect(stdout.split('\n').slice(1, 3)).toEqual([
    '::notice file=B.java,line=5,endLine=5,col=4,endColumn=48,title=debt/marked::TODO 5%25 {0} [a](1) ::error::x \\u0023#[error]y \\u001b[2J',
    '::warning file=a b/100%25%2C é%3AA.java,line=5,endLine=5,col=13,endColumn=14,title=stale/param::`dx` is now `cols`%0ASafe fix: Change `dx` to `cols`',
  ]);
});
