/** What is installed, where the models run and why, and the settings in force here. */
import { join } from 'node:path';
import { messageOf } from '../../errors.ts';
import { MEMORY_FILE, remember } from '../../inference/devices/memory.ts';
import { planOf, type Trial } from '../../inference/devices/plan.ts';
import { candidates, reference, tryDevices } from '../../inference/devices/trial.ts';
import { loadRuntime, PLATFORM } from '../../inference/runtime.ts';
import { MODELS_FOLDER, OWN_RUNTIME, PACKAGE_FOLDER, VERSION } from '../../installation.ts';
import { deviceInForce, type Device } from '../../settings.ts';
import { configurations, SETTINGS_FILE } from '../../workspace/configuration.ts';
import { ask } from '../../workspace/git.ts';
import { nearest } from '../../workspace/nearest.ts';
import { EXIT, printLine } from '../terminal.ts';

/** Gives whether it found no problem. */
async function section(title: string, lines: () => string[] | Promise<string[]>): Promise<boolean> {
  const say = (line: string): void => printLine(`  ${line}`);
  printLine(title);
  try {
    (await lines()).forEach(say);
    return true;
  } catch (error) {
    say(`Problem: ${messageOf(error)}`);
    return false;
  }
}

async function versions(): Promise<string[]> {
  return [
    `Candor ${VERSION}, in ${PACKAGE_FOLDER}`,
    `Node ${process.versions.node}, on ${PLATFORM}`,
    (await ask('.', ['--version']).catch(
      (error: unknown) => `${messageOf(error)}, so only scan and open files work`,
    )) ?? 'git fails',
  ];
}

async function models(): Promise<string[]> {
  const { node } = loadRuntime().env.versions;
  const { work, cpu } = await reference();
  for (const [job, args] of work) await cpu(job, args);
  return [
    `ONNX Runtime ${node}${OWN_RUNTIME ? `, from ${OWN_RUNTIME}` : ''}`,
    `Every model in ${MODELS_FOLDER} matches its checksum and runs`,
  ];
}

function trialLines({ device, timings, problem }: Trial): string[] {
  if (problem !== undefined) return [`${device} cannot be used. ${problem}`];
  return [
    `${device} gives the CPU's answers. Milliseconds on it, and on the CPU:`,
    ...timings.map(({ job, size, gpuMs, cpuMs }) => {
      const times = [gpuMs, cpuMs].map((time) => time.toFixed(1).padStart(9));
      return `  ${`${job}, size ${size}`.padEnd(32)}${times.join('')}`;
    }),
  ];
}

async function device(chosen: Device): Promise<string[]> {
  if (chosen === 'cpu') return ['In use: cpu, as set'];
  const trials = await tryDevices(chosen === 'auto' ? candidates() : [chosen]);
  const lines = trials.flatMap(trialLines);
  if (chosen !== 'auto') {
    if (trials[0]?.problem === undefined) return [`In use: ${chosen}, as set`, ...lines];
    throw new Error(`cpu is in use, since ${lines.join()}`);
  }
  const plan = planOf(trials);
  const jobs = Object.entries(plan?.from ?? {}).map(([job, size]) => `${job} from size ${size}`);
  const works = trials.some(({ problem }) => problem === undefined);
  const choice = plan
    ? `${plan.device}, which is faster, for ${jobs.join(' and ')}; cpu for the rest`
    : `cpu, since no GPU ${works ? 'is faster' : 'works'}`;
  return [`In use: ${choice}`, ...lines, kept(trials)];
}

/** A read-only home is no fault: the server then tries the devices at each start. */
function kept(trials: readonly Trial[]): string {
  try {
    remember(trials);
    return `This is remembered in ${MEMORY_FILE}`;
  } catch (error) {
    return `This cannot be remembered: ${messageOf(error)}`;
  }
}

export async function doctor(): Promise<number> {
  const here = join(process.cwd(), SETTINGS_FILE);
  let chosen: Device = 'auto';
  function settings(): string[] {
    const { settings } = configurations(process.cwd())(here);
    chosen = deviceInForce(settings.device, process.env);
    const file = nearest(SETTINGS_FILE, (found) => found)(here);
    const { rules, thresholds, ...rest } = { ...settings, device: chosen };
    return [
      file ? `From ${file}` : `The defaults: there is no ${SETTINGS_FILE} here or above`,
      ...Object.entries(rules).map(([rule, severity]) => `${rule}: ${severity}`),
      ...Object.entries({ thresholds, ...rest }).map(([k, v]) => `${k}: ${JSON.stringify(v)}`),
    ];
  }
  const sound = [
    await section('Versions', versions),
    await section('Settings', settings),
    (await section('Models', models)) && (await section('Device', () => device(chosen))),
  ];
  return sound.every(Boolean) ? EXIT.clean : EXIT.failed;
}
