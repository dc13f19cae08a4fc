/** What the handlers rely on in each message. A client's other fields pass unchecked. */
import * as v from 'valibot';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const position = v.object({ line: index, character: index });
const range = v.object({ start: position, end: position });
const identified = v.object({ uri: v.string() });
const version = v.number();

export const ANYTHING = v.unknown();
export const DOCUMENT = v.object({ textDocument: identified });
export const PLACE = v.object({ textDocument: identified, position });

export const INITIALIZE = v.object({
  capabilities: v.object({}),
  rootUri: v.nullish(v.string()),
  workspaceFolders: v.nullish(v.array(identified)),
});

export const OPEN = v.object({
  textDocument: v.object({ uri: v.string(), version, text: v.string() }),
});

export const CHANGE = v.object({
  textDocument: v.object({ uri: v.string(), version }),
  contentChanges: v.array(
    v.union([
      v.object({ range, rangeLength: v.optional(v.number()), text: v.string() }),
      v.object({
        range: v.optional(v.never()),
        rangeLength: v.optional(v.never()),
        text: v.string(),
      }),
    ]),
  ),
});

export const CODE_ACTION = v.object({
  textDocument: identified,
  range,
  context: v.object({ only: v.nullish(v.array(v.string())) }),
});

/** What is wrong with a message, if anything is. */
export function faultOf(schema: v.GenericSchema, params: unknown): string | undefined {
  const [issue] = v.safeParse(schema, params).issues ?? [];
  return issue && `${v.getDotPath(issue) ?? 'params'}: ${issue.message}`;
}
