import { mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 20270105, numRuns: 300 });

// The tests must not depend on the settings of whoever runs them.
Object.assign(process.env, {
  XDG_CACHE_HOME: mkdtempSync(join(tmpdir(), 'candor-cache-')),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
});
delete process.env.FORCE_COLOR;
delete process.env.CANDOR_DEVICE;
afterAll(() => rmSync(process.env.XDG_CACHE_HOME, { recursive: true, force: true }));
