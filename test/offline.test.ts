import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { editor } from './support/editor.ts';
import { CURSOR, folder, RENAMED, repository, UGLY } from './support/project.ts';
import { lacks, NO_NAMESPACES, succeed } from './support/tools.ts';

/** An empty network namespace, and a trace of each attempt to reach anything from inside it. */
function offline() {
  const log = folder();
  const trace = ['strace', '-f', '--seccomp-bpf', '-A', '-o', log.path('trace')];
  return {
    under: ['unshare', '-rn', ...trace, '-e', 'trace=socket,connect,execve'],
    trace: () => log.read('trace'),
    attempts: () => log.read('trace').match(/\b(?:socket|connect)\(.*/g) ?? [],
  };
}

describe.skipIf(NO_NAMESPACES || lacks('strace'))('with no network', () => {
  const BEFORE = `${CURSOR}class C {\n  /** Returns the min width. */\n  int getMinWidth() { return w; }\n}\n`;
  const AFTER = BEFORE.replace(CURSOR, RENAMED).replace('getMin', 'getMax') + UGLY;

  test('the trace would show a socket', () => {
    const { under, attempts } = offline();
    const script = "require('node:net').createServer().listen(0).unref()";
    succeed(under[0], [...under.slice(1), process.execPath, '-e', script]);
    expect(attempts()).not.toEqual([]);
  });

  test('every command works, and opens no socket', () => {
    const project = repository({ 'A.java': BEFORE });
    project.write({ 'A.java': AFTER });
    const { under, attempts, trace } = offline();
    const output = (...args) => project.run(args, { under }).stdout;
    expect(output('check', '--format=html')).toContain('max');
    expect(output('scan', '--history')).toContain('[debt/unmarked]');
    expect(output('explain', 'A.java:14')).toContain('ugly');
    expect(output('fix', '--suggestions')).toContain('Applied 2 fixes');
    expect(output('accept')).toContain('Accepted 1 finding');
    expect(output('doctor')).toContain('In use: ');
    expect(trace()).toContain('cat-file');
    expect(attempts()).toEqual([]);
  });

  test('nor does the server', async () => {
    const { under, attempts, trace } = offline();
    const client = await editor(repository({ 'A.java': BEFORE }), { under });
    const buffer = client.open('A.java', AFTER);
    await expect.poll(() => buffer.published()?.diagnostics, { timeout: 20_000 }).toHaveLength(3);
    expect((await buffer.actions('min width'))[0].title).toContain('max width');
    await client.connection.sendRequest('shutdown');
    await Promise.all([once(client.child, 'exit'), client.connection.sendNotification('exit')]);
    expect(trace()).toContain('cat-file');
    expect(attempts()).toEqual([]);
  });
});
