/** `@throws` for an exception that is known to be checked, and that nothing declared covers. */
import type { Unit } from '../../doc/model.ts';
import { parseDoc } from '../../doc/parse.ts';
import { replacing } from '../../doc/token-edit.ts';
import type { Finding } from '../../finding.ts';
import { identifiersOf } from '../../java/code.ts';
import { ancestry, isChecked } from '../../java/exceptions.ts';
import { isCallable, type Declaration, type JavaFile } from '../../java/model.ts';
import { erasure, simpleName } from '../../java/types.ts';
import { memo } from '../../text/collections.ts';
import { deletion, nameSpan, renameTitle, report, wordFix, type Documented } from '../report.ts';

export const throwsTags = memo(({ doc }: Declaration): readonly Unit[] =>
  doc ? parseDoc(doc).units.filter(({ kind, name }) => kind === 'throws' && name) : [],
);

/** The declared exceptions that were not declared before, and that no tag names. */
export function newlyThrown(before: Declaration, after: Declaration): string[] {
  const known = [...before.thrown, ...throwsTags(after).map(({ name = '' }) => name)];
  return after.thrown.filter((type) => !known.map(simpleName).includes(simpleName(type)));
}

/** Undefined for an undeclared exception whose ancestry is unknown. */
export function mayThrow(
  declaration: Declaration,
  name: string,
  files: readonly JavaFile[],
): boolean | undefined {
  const declared = declaration.thrown.map((type) => simpleName(erasure(type, declaration)));
  if (declared.includes(simpleName(name))) return true;
  const chain = ancestry(name, files);
  if (chain && !isChecked(chain)) return true;
  if ((chain ?? ['Exception', 'Throwable']).some((type) => declared.includes(type))) return true;
  if (identifiersOf(declaration).has('SneakyThrows')) return true;
  return chain ? false : undefined;
}

function cannotThrow(declaration: Declaration, name: string, files: readonly JavaFile[]): boolean {
  return mayThrow(declaration, name, files) === false;
}

export function staleThrows(subject: Documented): Finding[] {
  const { owner, file, base, baselines } = subject;
  if (!isCallable(owner)) return [];
  const files = [file, ...baselines.map(({ pairing }) => pairing.before)];
  return throwsTags(owner).flatMap((tag) => {
    const name = tag.name ?? '';
    if (!cannotThrow(owner, name, files)) return [];
    const old = base?.pair?.before;
    const tagged = old && throwsTags(old).some((each) => each.name === name);
    if (tagged && cannotThrow(old, name, files)) return [];

    const cause = baselines
      .map(({ pair }) => pair?.before)
      .findLast((before) => before && !cannotThrow(before, name, files));
    const [successor, another] = cause ? newlyThrown(cause, owner) : [];
    const retag =
      successor === undefined || another !== undefined
        ? undefined
        : wordFix(subject, renameTitle(name, successor), false, [
            { unit: tag, ...replacing(tag, nameSpan(tag), successor) },
          ]);
    return report(subject, {
      rule: 'stale/throws',
      about: name,
      at: nameSpan(tag),
      scope: tag,
      message: `\`${owner.name}\` ${cause ? 'no longer throws' : 'does not throw'} \`${simpleName(name)}\``,
      fixes: [retag, deletion(subject, tag)],
    });
  });
}
