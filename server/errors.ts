/** A failure that the user can mend. Its message is all that they need to see. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
