import { execFile, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { deriveActions, subTokens } from '../../server/doc/edit-sequence.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { inputsOf } from '../../server/hatcup/inputs.ts';
import { writeExamples } from '../../training/hatcup/examples.ts';
import { snippetPair } from '../../training/hatcup/updates.ts';
import { inClass, parser } from '../support/check.ts';
import { editor } from '../support/editor.ts';
import { repository } from '../support/project.ts';
import { expectAgreesWithPyTorch } from '../support/reference.ts';

// `.ci/run` installs PyTorch, and sets the variable so that a missing one fails there.
const absent =
  !process.env.CANDOR_TEST_ALL && spawnSync('python', ['-c', 'import torch, onnx']).status !== 0;

const method = (doc, noun, body) => `/** ${doc} */ Object ${noun}() { ${body} }`;
const SAFE = 'return value;';
/** Made-up habits, which no other model and no rule has. */
const HABITS = [
  ['return null;', 'perhaps'],
  ['throw failure;', 'alas'],
];

function examples(nouns) {
  return nouns.flatMap((noun) =>
    HABITS.map(([body, word]) => {
      const before = method(`Gives the ${noun}.`, noun, SAFE);
      const pair = snippetPair(parser, before, method(`Gives the ${noun} ${word}.`, noun, body));
      const [unit, reworded] = [pair.before, pair.after].map(({ doc }) => parseDoc(doc).units[0]);
      const actions = deriveActions(subTokens(unit), subTokens(reworded));
      return {
        repository: 'made up',
        inputs: inputsOf(parser, unit, pair),
        actions,
      };
    }),
  );
}

test.skipIf(absent)(
  'a tiny model is trained, resumed, exported and served',
  { timeout: 300_000 },
  async () => {
    const source = inClass(method('Gives the zebra.', 'zebra', SAFE));
    const project = repository({ 'A.java': source });
    const nouns = [...'bcdfghjklmnpqrst'].flatMap((first) =>
      [...'aeiou'].map((last) => `${first}ot${last}`),
    );
    await writeExamples(project.path('examples'), {
      train: examples(nouns),
      valid: examples(['yak']),
    });
    const train = async (epochs) => {
      const files = [
        '--checkpoint',
        project.path('tiny.pt'),
        '--out',
        project.path('models/hatcup'),
      ];
      const settings = ['--epochs', epochs, '--batch-size', '8'];
      const args = [
        'training/networks/train_hatcup.py',
        project.path('examples'),
        ...files,
        ...settings,
        '--rounds=1',
      ];
      const env = { ...process.env, OMP_NUM_THREADS: '1' };
      return (await promisify(execFile)('python', args, { env })).stdout.match(/epoch \d+/g);
    };
    expect(await train('2')).toEqual(['epoch 1', 'epoch 2']);
    expect((await train('6'))[0]).toBe('epoch 3');
    await expectAgreesWithPyTorch(project.path('models/hatcup'));

    cpSync('models', project.path('models'), { recursive: true, force: false });
    const client = await editor(project, { env: { CANDOR_MODELS: project.path('models') } });
    for (const [body, word] of HABITS) {
      const buffer = client.open('A.java', source.replace(SAFE, body));
      buffer.apply((await buffer.actions('Gives'))[0]);
      expect(buffer.document.getText()).toContain(`/** Gives the zebra ${word}. */`);
      await buffer.close();
    }
  },
);
