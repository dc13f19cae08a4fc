import { devNull } from 'node:os';
import fc from 'fast-check';

fc.configureGlobal({ seed: 20270105, numRuns: 300 });

// The tests' repositories must not depend on the settings of whoever runs them.
Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
});
delete process.env.FORCE_COLOR;
