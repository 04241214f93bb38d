import type { Case, Problem } from "./cases.js";

export interface Placed {
  readonly judged: Case;
  readonly problem: Problem;
}

const LEVELS: readonly Problem["level"][] = ["error", "warning", "note"];

/** Gathers problems for a format that has room for only the first few. */
export class Ranking {
  private readonly all: (Placed & { readonly rank: readonly number[] })[] = [];
  private readonly ofRule = new Map<string, number>();

  add(judged: Case): void {
    for (const problem of judged.problems) {
      const key = `${problem.level} ${problem.rule}`;
      const earlier = this.ofRule.get(key) ?? 0;
      this.ofRule.set(key, earlier + 1);
      this.all.push({ judged, problem, rank: [LEVELS.indexOf(problem.level), earlier, judged.unjudged ? 1 : 0] });
    }
  }

  /** The gravest level first. Within one the rules take turns, so that a hundred of one do not hide another. */
  sorted(): Placed[] {
    return this.all.toSorted(({ rank: left }, { rank: right }) => {
      const at = left.findIndex((each, i) => each !== right[i]);
      return (left[at] ?? 0) - (right[at] ?? 0);
    });
  }
}
