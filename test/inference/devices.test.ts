import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { planOf } from '../../server/inference/devices/plan.ts';
import { byPlan } from '../../server/inference/devices/routing.ts';
import { compare } from '../../server/inference/devices/trial.ts';
import { editor } from '../support/editor.ts';
import { brief, folder, repository, UGLY } from '../support/project.ts';
import { ALL } from '../support/tools.ts';

const FOUND = ['debt/unmarked This is an ugly workaround for a parser bug.'];
const JOB = 'debtProbabilities';

test('a plan has only the sizes from which a device always wins, on the best device', () => {
  const times = (...gpu) =>
    gpu.map((gpuMs, at) => ({ job: JOB, size: 10 ** at, gpuMs, cpuMs: 50 }));
  const webgpu = { device: 'webgpu', timings: times(10, 60, 30, 20) };
  expect(planOf([webgpu])).toMatchObject({ device: 'webgpu', from: { [JOB]: 100 } });
  expect(planOf([webgpu, { device: 'cuda', timings: times(60, 5, 5, 5) }]).device).toBe('cuda');
  expect(planOf([{ device: 'dml', timings: times(10, 45) }])).toBeUndefined();
});

test('a device whose answers differ is refused', async () => {
  const answering = (value) => async () => [{ probability: value }];
  const tried = (value) => compare(answering(value), answering(0.5), [[JOB, [['a']]]]);
  expect(await tried(0.5001)).toEqual({ timings: [expect.objectContaining({ size: 1 })] });
  for (const wrong of [0.51, NaN]) expect((await tried(wrong)).problem).toMatch(/not the CPU's/);
});

test('planned work goes to the GPU once it is ready, and back when it fails', async () => {
  const child = { call: vi.fn(async () => 'gpu'), callIdly: async () => 'gpu', stop: vi.fn() };
  const call = byPlan(
    { from: { [JOB]: 2 } },
    () => child,
    async () => 'cpu',
  );
  const ask = (size) => call(JOB, [Array(size)]);
  expect([await ask(2), await ask(2), await ask(1)]).toEqual(['cpu', 'gpu', 'cpu']);
  child.call.mockRejectedValueOnce(new Error('lost'));
  expect([await ask(2), await ask(2)]).toEqual(['cpu', 'cpu']);
  expect(child.stop).toHaveBeenCalled();
});

describe('a device that is named and fails', () => {
  const project = () => folder({ 'B.java': UGLY, '.candor.json': '{"device": "cuda"}' });
  const why = expect.stringMatching(/The device cuda failed, so the CPU is used\. .*cuda/is);

  test('says why on the command line', () => {
    const scanned = { status: 0, stdout: expect.stringContaining('debt/unmarked') };
    expect(project().run(['scan'])).toMatchObject({ ...scanned, stderr: why });
    const env = { CANDOR_DEVICE: 'cpu' };
    expect(project().run(['scan'], { env })).toMatchObject({ ...scanned, stderr: '' });
    const stdout = expect.stringContaining('Problem: cpu is in use, since cuda cannot be used');
    expect(project().run(['doctor'])).toMatchObject({ status: 2, stdout });
  });

  test('says why in an editor, once', async () => {
    const client = await editor(project());
    await client.open('B.java').shows(FOUND);
    expect(client.messages).toEqual([why]);
  });
});

test('auto tries the devices once, and a damaged or false memory harms nothing', async () => {
  const project = folder({ 'B.java': UGLY, 'candor/devices.json': '{"cut off' });
  const [env, memory] = [{ XDG_CACHE_HOME: project.root }, project.path('candor/devices.json')];
  const client = await editor(project, { env });
  await client.open('B.java').shows(FOUND);
  await expect.poll(() => readFileSync(memory, 'utf8'), { timeout: 50_000 }).toContain('webgpu');

  const [circumstances] = Object.keys(JSON.parse(readFileSync(memory, 'utf8')));
  const timings = [{ job: JOB, size: 1, gpuMs: 1, cpuMs: 99 }];
  writeFileSync(memory, JSON.stringify({ [circumstances]: [{ device: 'cuda', timings }] }));
  expect(project.run(['scan'], { env })).toMatchObject({ status: 0, stderr: '' });
  expect(brief(project.findings(['scan'], { env }))).toEqual(['B.java debt/unmarked']);
  expect(client.messages).toEqual([]);
});

test('on another platform, the exact rules work and the message is clear', () => {
  const project = folder({ 'B.java': `${UGLY}// TODO split` });
  const pretend = `Object.defineProperty(process,'arch',{value:'riscv64'})`;
  project.write({ 'pretend.cjs': pretend });
  const env = { NODE_OPTIONS: '--require ./pretend.cjs' };
  const { stdout, stderr } = project.run(['scan'], { env });
  expect(stdout).toContain('debt/marked');
  expect(stderr).toMatch(/^candor: Candor's models do not run on \w+ riscv64, only on Linux/);
  expect(project.run(['doctor'], { env }).status).toBe(2);
});

test('CANDOR_RUNTIME names the runtime', () => {
  const run = (CANDOR_RUNTIME) => folder().run(['doctor'], { env: { CANDOR_RUNTIME } });
  const own = `${process.cwd()}/node_modules/onnxruntime-node`;
  expect(run(own)).toMatchObject({ status: 0, stdout: expect.stringContaining(`from ${own}`) });
  expect(run('nowhere').stdout).toContain('ONNX Runtime of CANDOR_RUNTIME did not load');
});

// `.ci/run` points this at lavapipe, a Vulkan driver that needs no GPU.
const driver = process.env.CANDOR_TEST_VULKAN;

test.runIf(ALL || driver)(
  "every model gives the CPU's findings on webgpu",
  () => {
    expect(existsSync(driver)).toBe(true);
    const example = (side) => readFileSync(`examples/${side}/RetryQueue.java`, 'utf8');
    const box = (word) => `class Box {
  /** Returns the min width of the box. */
  int get${word}Width() { return 0; }
}`;
    const project = repository({ 'A.java': example('before'), 'Box.java': box('Min') });
    project.write({ 'A.java': example('after'), 'Box.java': box('Max'), 'B.java': UGLY });
    const [cpu, webgpu] = ['cpu', 'webgpu'].map((CANDOR_DEVICE) => {
      const env = { CANDOR_DEVICE, VK_ICD_FILENAMES: driver };
      const { stdout, stderr } = project.run(['check', '--format=json'], { env });
      expect(stderr).toBe('');
      return JSON.parse(stdout).findings;
    });
    expect(brief(cpu)).toContain('B.java debt/unmarked');
    expect(cpu.find(({ path }) => path === 'Box.java').fixes[0].title).toContain('max');
    expect(webgpu).toEqual(cpu.map((f) => ({ ...f, confidence: expect.closeTo(f.confidence, 2) })));
    const env = { CANDOR_DEVICE: 'webgpu', VK_ICD_FILENAMES: driver };
    expect(project.run(['doctor'], { env }).stdout).toContain("webgpu gives the CPU's answers");
  },
  180_000,
);
