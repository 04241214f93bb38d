/** The caller asked for something that cannot be done, such as an unknown plugin or release. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
