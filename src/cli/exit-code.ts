export const EXIT = {
  passed: 0,
  /** Something is denied, blocked or failing. */
  failed: 1,
  /** No full answer: wrong usage, input that cannot be used, nothing to check, or a bug of ours. */
  unanswered: 2,
  /** Whoever read the output left early. Shells give this code to a program that SIGPIPE ended. */
  pipeClosed: 141,
} as const;

export function exitCodeOf(errors: readonly unknown[], failed: boolean): number {
  return errors.length > 0 ? EXIT.unanswered : failed ? EXIT.failed : EXIT.passed;
}

/** `--fail-on unchecked` reads as "that too", and replaces `deny`. */
export function sparedDenialsHint(what: string, failOn: Iterable<string>): string {
  return `kadmit: ${what}, but --fail-on lacks deny. To fail for that too: --fail-on ${["deny", ...failOn].join(",")}\n`;
}
