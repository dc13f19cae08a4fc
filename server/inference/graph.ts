/** An ONNX graph, over plain arrays. Nothing else sees ONNX Runtime. */
import { createRequire } from 'node:module';
import type * as Runtime from 'onnxruntime-node';
import { readModelFile } from './model-files.ts';

export interface Tensor<Data = Float32Array | Int32Array | BigInt64Array | Uint8Array> {
  readonly data: Data;
  readonly dims: readonly number[];
}

/** Outputs are typed as floats, which is all that is read. Others are only handed on as inputs. */
export type Graph<Output extends string> = <Wanted extends Output>(
  inputs: Readonly<Record<string, Tensor>>,
  outputs: readonly Wanted[],
) => Promise<Record<Wanted, Tensor<Float32Array>>>;

/** Some releases of the runtime report their use. It reads the main thread's environment. */
export function refuseTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = '1';
}

export async function loadGraph<Output extends string>(
  folder: string,
  name: string,
): Promise<Graph<Output>> {
  const bytes = readModelFile(folder, name);
  refuseTelemetry();
  const runtime = createRequire(import.meta.url)('onnxruntime-node') as typeof Runtime;
  // The graphs are small: more threads would only spin, on cores that the editor wants.
  const session = await runtime.InferenceSession.create(bytes, {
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
