/** An ONNX graph, over plain arrays. */
import type * as Runtime from 'onnxruntime-node';
import type { Gpu } from '../settings.ts';
import { readModelFile } from './model-files.ts';
import { loadRuntime } from './runtime.ts';

export interface Tensor<Data = Float32Array | Int32Array | BigInt64Array | Uint8Array> {
  readonly data: Data;
  readonly dims: readonly number[];
}

/** Outputs are typed as floats, which is all that is read. Others are only handed on as inputs. */
export type Graph<Output extends string> = <Wanted extends Output>(
  inputs: Readonly<Record<string, Tensor>>,
  outputs: readonly Wanted[],
) => Promise<Record<Wanted, Tensor<Float32Array>>>;

/** A model's files, and the execution provider that runs them. */
export interface Placement {
  readonly folder: string;
  readonly device: Gpu | 'cpu';
}

export async function loadGraph<Output extends string>(
  { folder, device }: Placement,
  name: string,
): Promise<Graph<Output>> {
  const runtime = loadRuntime();
  const session = await runtime.InferenceSession.create(readModelFile(folder, name), {
    executionProviders: [device],
    // DirectML refuses a session with memory patterns.
    enableMemPattern: device !== 'dml',
    // The graphs are small: more threads would only spin, on cores that the editor wants.
    intraOpNumThreads: 1,
    logSeverityLevel: 3,
  });

  function native({ data, dims }: Tensor): Runtime.Tensor {
    if (data instanceof Float32Array) return new runtime.Tensor('float32', data, dims);
    if (data instanceof Int32Array) return new runtime.Tensor('int32', data, dims);
    if (data instanceof Uint8Array) return new runtime.Tensor('bool', data, dims);
    return new runtime.Tensor('int64', data, dims);
  }

  return async <Wanted extends Output>(
    inputs: Readonly<Record<string, Tensor>>,
    outputs: readonly Wanted[],
  ) => {
    const feeds = Object.entries(inputs).map(([key, tensor]) => [key, native(tensor)] as const);
    const results = await session.run(Object.fromEntries(feeds), outputs);
    return results as Record<string, Tensor<unknown>> as Record<Wanted, Tensor<Float32Array>>;
  };
}
