import type { Blocker } from "../report.js";
import type { Edit } from "./budget-fix.js";
import type { OutsideFix } from "./outside-fix.js";

/** A blocker before its fix has been tried in the whole drain. `outside` comes before `fix` if it holds up. */
export interface Explanation extends Omit<Blocker, "pod" | "changes"> {
  readonly edits: readonly Edit[];
  readonly outside?: OutsideFix;
}
