/** The models as the server and the command line run them: off their thread, on the chosen device. */
import { fork } from 'node:child_process';
import { messageOf, UserError } from '../errors.ts';
import { script } from '../installation.ts';
import type { Models } from '../models.ts';
import { deviceInForce, type Device } from '../settings.ts';
import { modelsOver, type Call } from './calls.ts';
import { startChild } from './devices/child.ts';
import { rememberedTrials } from './devices/memory.ts';
import { planOf } from './devices/plan.ts';
import { byPlan, onNamed } from './devices/routing.ts';
import { thread } from './thread.ts';

export interface Host {
  /** The setting, as it is now. */
  readonly device: () => Device;
  readonly warn: (problem: string) => void;
  /** Where it lives long enough to try the devices, this is told of a trial as it starts. */
  readonly onTrial?: (over: Promise<void>) => void;
}

/** The first findings, and the Java server's start, come before a trial. */
const TRIAL_DELAY_MS = 3000;

export function servedModels({ device, warn, onTrial }: Host): Models {
  const cpu: Call = (job, args) => thread()(job, args);

  function remembered(): Call | undefined {
    const trials = rememberedTrials();
    const plan = trials && planOf(trials);
    return plan ? byPlan(plan, () => startChild(plan.device), cpu) : trials && cpu;
  }
  function automatic(): Call {
    let call = remembered();
    const probe = () => onTrial?.(runProbe().then(() => void (call = remembered())));
    if (!call) setTimeout(probe, TRIAL_DELAY_MS).unref();
    return (job, args) => (call ?? cpu)(job, args);
  }

  const calls = new Map<Device, Call>();
  function callFor(chosen: Device): Call {
    if (chosen === 'cpu') return cpu;
    const call =
      calls.get(chosen) ??
      (chosen === 'auto' ? automatic() : onNamed(chosen, startChild(chosen), cpu, warn));
    calls.set(chosen, call);
    return call;
  }

  return modelsOver(async (job, args) => {
    try {
      return await callFor(deviceInForce(device(), process.env))(job, args);
    } catch (error) {
      throw new UserError(messageOf(error));
    }
  });
}

function runProbe(): Promise<void> {
  const probe = fork(script('probe'), {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  return new Promise((resolve) => probe.on('exit', () => resolve()).on('error', () => resolve()));
}
