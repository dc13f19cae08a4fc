export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;
}

export function summary(times: readonly number[]): string {
  const [median, tail] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  return `median ${median} ms, 95th percentile ${tail} ms (${times.length} runs)`;
}

export async function timed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}
