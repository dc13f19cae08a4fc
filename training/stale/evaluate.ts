/** Measures the stale findings at their natural rate, over real pairs of files. */
import { writeFileSync } from 'node:fs';
import { Argument, Option, program } from 'commander';
import { createPatch } from 'diff';
import { MODELS_FOLDER } from '../../server/installation.ts';
import { DEFAULTS } from '../../server/settings.ts';
import { loadStrictEngine } from '../engine.ts';
import { cachedRows, corpusFile } from '../mining/corpus.ts';
import { listRepositories } from '../repositories.ts';
import { detectionFigures } from './detect.ts';
import { figures, scoreOf } from './figures.ts';
import { plot } from './plot.ts';
import { replay, type JudgedDeclaration, type JudgedUnit } from './replay.ts';
import { drawChanges } from './sample.ts';

const threshold = DEFAULTS.thresholds['stale/text'];
const ERRORS = {
  alarms: (unit: JudgedUnit, of: JudgedDeclaration) => !of.positive && scoreOf(unit) >= threshold,
  misses: (unit: JudgedUnit, of: JudgedDeclaration) => unit.positive && scoreOf(of) < threshold,
  fixes: (unit: JudgedUnit) => unit.positive && unit.confidence >= threshold && !unit.mended.all,
};

const options = program
  .addArgument(new Argument('<split>').choices(['valid', 'test']))
  .argument('[repositories...]', 'OWNER/NAME; by default, all of the split')
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .requiredOption('--samples <folder>', 'where the drawn changes are kept')
  .requiredOption('--results <folder>', 'where results are kept; empty it when the product changes')
  .option('--models <folder>', 'the models to run', MODELS_FOLDER)
  .option('--plot <file>', 'write precision against recall, as SVG')
  .option('--published <folder>', 'also score detect-test, with the thresholds that valid gives')
  .addOption(new Option('--errors <kind>', 'list these instead').choices(Object.keys(ERRORS)))
  .parse()
  .opts<
    Record<'clones' | 'samples' | 'results' | 'models', string> & {
      plot?: string;
      published?: string;
      errors?: keyof typeof ERRORS;
    }
  >();
const [split, ...named] = program.args;
if (split === 'test' && (options.errors ?? options.published)) {
  program.error('Test data is not for reading errors or choosing thresholds');
}

const engine = await loadStrictEngine(options.models);
const declarations: JudgedDeclaration[] = [];
for (const repository of listRepositories(options.clones)) {
  if (repository.split !== split || (named.length > 0 && !named.includes(repository.name)))
    continue;
  const judged = await cachedRows(corpusFile(options.results, repository.name), async function* () {
    yield* replay(
      engine,
      repository,
      await drawChanges(engine.parser, repository, options.samples),
    );
  });
  declarations.push(...judged);
}

function printErrors(kind: keyof typeof ERRORS): void {
  for (const declaration of declarations) {
    const { units, change } = declaration;
    const wrong = units.filter((unit) => ERRORS[kind](unit, declaration));
    if (!change || wrong.length === 0) continue;
    console.log(createPatch(`${change.commit} ${change.path}`, change.before, change.after));
    for (const { confidence, said } of wrong) console.log(confidence.toFixed(2), said);
  }
}

if (options.errors) printErrors(options.errors);
else console.log(figures(declarations, threshold));
if (options.plot) writeFileSync(options.plot, plot(declarations, threshold));
if (options.published) {
  const units = declarations.flatMap((declaration) => declaration.units);
  console.log(await detectionFigures(engine, options.published, units));
}
