export interface Exported {
  readonly text: string;
  /** What it leaves out, and why. */
  readonly remarks: readonly string[];
}
