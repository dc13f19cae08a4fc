/** Loads ONNX Runtime: the copy in this package, or the user's own. */
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type * as Runtime from 'onnxruntime-node';
import { messageOf } from '../errors.ts';
import { OWN_RUNTIME } from '../installation.ts';
import { once } from '../text/collections.ts';

/** Those that ONNX Runtime publishes binaries for. */
const PLATFORMS = ['linux x64', 'linux arm64', 'darwin arm64', 'win32 x64', 'win32 arm64'];

export const PLATFORM = `${process.platform} ${process.arch}`;

/** Some releases of the runtime report their use. It reads the main thread's environment. */
export function refuseTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = '1';
}

export const loadRuntime = once((): typeof Runtime => {
  if (!OWN_RUNTIME && !PLATFORMS.includes(PLATFORM)) {
    throw new Error(
      `Candor's models do not run on ${PLATFORM}, only on Linux and Windows (x64, arm64) and on macOS (arm64)`,
    );
  }
  refuseTelemetry();
  const name = OWN_RUNTIME ? resolve(OWN_RUNTIME) : 'onnxruntime-node';
  try {
    return createRequire(import.meta.filename)(name) as typeof Runtime;
  } catch (error) {
    const need = process.platform === 'linux' ? ' (it needs glibc 2.27 or later)' : '';
    const which = OWN_RUNTIME ? ' of CANDOR_RUNTIME' : need;
    throw new Error(`ONNX Runtime${which} did not load: ${messageOf(error).split('\n')[0]}`);
  }
});
