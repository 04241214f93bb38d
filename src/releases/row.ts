/** What one release changed. It has all that the rows before it began, too. Rows are `as const`, so that a misspelt name does not compile. */
export interface Row {
  /** 34 for 1.34. */
  readonly minor: number;
  /** The real server that its answers were compared with, if there is one. */
  readonly server?: string;
  /** Feature gates that are off by default from here on. */
  readonly gatesOff: readonly string[];
  /** Feature gates that are on by default from here on. */
  readonly gatesOn: readonly string[];
  /** Changes that no gate controls, CEL libraries among them, under names of our own. */
  readonly begins: readonly string[];
}
