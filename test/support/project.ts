import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';

export const CANDOR = resolve('dist/candor.js');

/** A temporary folder, with a space and an accent in its path. */
export function folder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'candor é ')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const project = {
    root,
    path: (name) => join(root, name),
    uri: (name) => pathToFileURL(join(root, name)).href,
    read: (name, encoding = 'utf8') => readFileSync(join(root, name), encoding),
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, name)), { recursive: true });
        writeFileSync(join(root, name), content);
      }
    },
    git: (...args) => execFileSync('git', args, { cwd: root, stdio: 'pipe' }).toString(),
    commit(more = {}, message = 'Change') {
      project.write(more);
      project.git('add', '-A');
      project.git('commit', '-m', message);
    },
    /** `under` is a command that runs the rest of its arguments. */
    run(args, { env, cwd = '.', under = [] } = {}) {
      const [program, ...rest] = [...under, process.execPath, CANDOR, ...args];
      return spawnSync(program, rest, {
        cwd: join(root, cwd),
        encoding: 'utf8',
        env: { ...process.env, ...env },
      });
    },
    findings: (args, options) =>
      JSON.parse(project.run([...args, '--format', 'json'], options).stdout).findings,
  };
  project.write(files);
  return project;
}

export function repository(files) {
  const project = folder();
  project.git('init', '-b', 'main');
  if (files) project.commit(files);
  return project;
}

export const CURSOR = `class Cursor {
  /**
   * Moves the cursor.
   *
   * @param dx columns
   */
  void move(int dx) {}
}
`;
export const RENAMED = CURSOR.replace('int dx', 'int cols');
export const MENDED = CURSOR.replaceAll('dx', 'cols');
export const UGLY = 'class B {\n  // This is an ugly workaround for a parser bug.\n  int b;\n}\n';

export const POOL = 'package a;\nclass Pool {\n  Item take() { return items.remove(0); }\n}\n';
export const POOL_USER = 'package a;\n/** Calls {@link Pool#take()}. */\nclass User {}\n';

export const brief = (findings) => findings.map(({ path, rule }) => `${path} ${rule}`);
