/** Stops the program with its message alone: one line that names the cause. */
export class Fatal extends Error {}

/** Another process has the embedded database open. */
export class FolderInUse extends Fatal {}

/** The innermost message. Drizzle's own errors quote the query's values, which can be secrets. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error.cause ? causeOf(error.cause) : error.message.replace(/\s+/g, ' ');
}
