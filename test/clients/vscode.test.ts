import { expect, test } from 'vitest';
import { folder } from '../support/project.ts';
import { ALL, succeed } from '../support/tools.ts';

// The packer comes from the registry.
test.runIf(ALL)('the VS Code extension packs', { timeout: 300_000 }, () => {
  const out = folder();
  succeed('npm', ['run', 'vsix', '--', out.path('candor.vsix')]);
  const archive = out.read('candor.vsix', 'latin1');
  for (const file of ['package.json', 'extension.cjs', 'THIRD-PARTY-NOTICES.txt']) {
    expect(archive).toContain(`extension/${file}`);
  }
});
