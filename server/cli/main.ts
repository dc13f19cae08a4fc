#!/usr/bin/env node
/** The command line. Each command's code is loaded only when it runs. */
import { Command, CommanderError, Option } from 'commander';
import { ATTRIBUTION_METHODS } from '../../protocol-ext/index.ts';
import { UserError } from '../errors.ts';
import { thread } from '../inference/thread.ts';
import { VERSION } from '../installation.ts';
import type { Comparison } from '../workspace/changes.ts';
import type { AcceptOptions } from './commands/accept.ts';
import type { ExplainOptions } from './commands/explain.ts';
import type { FixOptions } from './commands/fix.ts';
import type { ScanOptions } from './commands/scan.ts';
import type { ReportOptions } from './report.ts';
import { complain, EXIT } from './terminal.ts';

const format = (...choices: string[]): Option =>
  new Option('--format <format>', 'how to print').choices(choices).default('text');
const reportFormat = (): Option => format('text', 'json', 'sarif', 'github', 'html');
const history = (what: string): Option => new Option('--history', what);
const failOn = (): Option =>
  new Option(
    '--fail-on <globs>',
    'the rules that give exit code 1, with commas, or "none"',
  ).default('stale/{param,return,throws,reference}');
const BASE = ['--base <revision>', 'compare with the merge base of this and HEAD'] as const;
const PATHS = ['[paths...]', 'files and folders', ['.']] as const;

const program = new Command('candor')
  .description('Keeps Java comments honest: finds stale doc comments and admitted technical debt.')
  .version(VERSION)
  .exitOverride()
  .hook('preAction', (_, command) => {
    // `doctor` runs the models itself, and `fix` may need none.
    if (!['doctor', 'fix'].includes(command.name())) thread();
  });

program
  .command('check')
  .description('report what a change broke: the working tree against HEAD')
  .argument(...PATHS)
  .option(...BASE)
  .option('--staged', 'check the index in place of the working tree, as in a pre-commit hook')
  .addOption(reportFormat())
  .addOption(failOn())
  .action(async (paths: string[], options: ReportOptions & Comparison) => {
    process.exitCode = await (await import('./commands/check.ts')).check(paths, options);
  });

program
  .command('scan')
  .description('report all debt and all provably wrong tags, in git or not')
  .argument(...PATHS)
  .addOption(history('also find the comments that went stale in past commits, and date all'))
  .addOption(reportFormat())
  .addOption(failOn())
  .action(async (paths: string[], options: ReportOptions & ScanOptions) => {
    process.exitCode = await (await import('./commands/scan.ts')).scan(paths, options);
  });

program
  .command('fix')
  .description("apply the safe fixes for check's findings")
  .argument(...PATHS)
  .option(...BASE)
  .addOption(new Option('--all', "fix scan's findings").conflicts('base'))
  .addOption(history('fix the findings of scan --history').conflicts('base'))
  .option('--suggestions', "also apply each finding's best suggestion")
  .option('--diff', 'print the changes, and write nothing')
  .action(async (paths: string[], options: FixOptions) => {
    process.exitCode = await (await import('./commands/fix.ts')).fix(paths, options);
  });

program
  .command('accept')
  .description("record scan's findings as accepted, so that they are no longer reported")
  .argument(...PATHS)
  .addOption(history('accept the findings of scan --history').conflicts('base'))
  .option('--base <revision>', 'accept the findings of check --base')
  .action(async (paths: string[], options: AcceptOptions) => {
    process.exitCode = await (await import('./commands/accept.ts')).accept(paths, options);
  });

program
  .command('explain')
  .description('show which words of a comment make it stale, or read as debt')
  .argument('<file:line>', 'a line of the comment')
  .option(...BASE)
  .addOption(
    new Option('--method <method>', 'how to attribute debt')
      .choices(ATTRIBUTION_METHODS)
      .default('integratedGradients'),
  )
  .addOption(format('text', 'json'))
  .action(async (place: string, options: ExplainOptions) => {
    await (await import('./commands/explain.ts')).explain(place, options);
  });

program
  .command('doctor')
  .description('show the versions, the settings in force, and where the models run and why')
  .action(async () => {
    process.exitCode = await (await import('./commands/doctor.ts')).doctor();
  });

program
  .command('lsp')
  .description('run the language server')
  .option('--stdio', 'speak on standard input and output, as it always does')
  .addOption(new Option('--clientProcessId <pid>').hideHelp())
  .action(async () => (await import('../lsp/connection.ts')).serve());

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  complain(error.message);
  process.exit(EXIT.failed);
});

process.stderr.on('error', () => undefined);

program.parseAsync().catch((error: unknown) => {
  // The system's refusal, such as of a file that may not be read, is no fault of Candor's.
  if (error instanceof UserError || (error instanceof Error && 'syscall' in error))
    complain(error.message);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.failed;
});
