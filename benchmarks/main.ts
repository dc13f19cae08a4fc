/** Times every feature on a git checkout of Java, which it never writes to, and prints Markdown. */
import { Option, program } from 'commander';
import { readCheckout } from './checkout.ts';
import { commands } from './commands.ts';
import { editing, starts } from './editor.ts';
import { growth } from './growth.ts';
import { memory } from './memory.ts';

const PARTS = { commands, starts, editing, memory, growth };

const { only, runs } = program
  .name('npm run bench --')
  .argument('<checkout>')
  .addOption(new Option('--only <parts...>').choices(Object.keys(PARTS)))
  .option('--runs <count>', 'of each process; the median is reported', Number, 3)
  .parse()
  .opts<{ only?: string[]; runs: number }>();

const checkout = await readCheckout(program.args[0] ?? '.');
for (const [name, part] of Object.entries(PARTS)) {
  if (only && !only.includes(name)) continue;
  let isFirst = true;
  for await (const cells of part(checkout, runs)) {
    console.log(`| ${cells.join(' | ')} |`);
    if (isFirst) console.log(`${'|---'.repeat(cells.length)}|`);
    isFirst = false;
  }
  console.log();
}
