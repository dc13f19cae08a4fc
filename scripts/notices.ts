/** The licences of the packages that are shipped inside ours. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** Their folders. */
export function bundledPackages({ inputs }: Metafile): string[] {
  const folderOf = (file: string) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];
  return [...new Set(Object.keys(inputs).flatMap(folderOf))].sort();
}

/** ONNX Runtime's packages name their licence in each file's header, and have no copy of it. */
function runtimeLicence(version: string): string {
  const notice = 'Copyright (c) Microsoft Corporation. All rights reserved.';
  return `${readFileSync('LICENSE', 'utf8').replace(/^Copyright.*/m, notice)}
The notices of the code inside its binaries are at
https://github.com/microsoft/onnxruntime/blob/v${version}/ThirdPartyNotices.txt
and the terms of DirectML.dll are at https://www.nuget.org/packages/Microsoft.AI.DirectML
`;
}

function notice(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name, version } = JSON.parse(manifest) as Record<'name' | 'version', string>;
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|thirdpartynotices)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  if (name.startsWith('onnxruntime-')) texts.push(runtimeLicence(version));
  if (texts.length === 0) throw new Error(`${name} has no licence file`);
  return `${name} ${version}\n\n${texts.join('\n').trim()}\n`;
}

export function notices(folders: readonly string[]): string {
  return folders.map(notice).join(`\n${'-'.repeat(80)}\n\n`);
}
