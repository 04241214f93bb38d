// Each cause of a block and each workload that waits, once, however many drains it is met in.
import { groupBy } from "../api/group-by.js";
import type { Source } from "../api/manifest.js";
import { counted } from "../api/text.js";
import type { Blocker, Drain, Pending } from "../disruption/report.js";
import { keeperOf, outageOf, workloadName } from "./drain-words.js";
import { hanging, inline, place, type Style } from "./style.js";

export interface FindingOptions {
  readonly style: Style;
  readonly verbose: boolean;
  readonly listed: (names: readonly string[]) => string;
}

const SHOWN = 10;
const LABEL_WIDTH = "blocks  ".length;

function block(title: string, source: Source | undefined, rows: Record<string, string | false>, style: Style): string {
  const lines = Object.entries(rows).map(([label, text]) =>
    text ? `  ${style.dim(label.padEnd(LABEL_WIDTH))}${text}\n` : "",
  );
  return `${style.bold(inline(title))}${source ? `  ${place(source)}` : ""}\n${lines.join("")}\n`;
}

const indented = (text: string): string => hanging(text, LABEL_WIDTH + 2);

/** The most frequent first. */
function digest<T>(
  groups: Iterable<T[]>,
  noun: string,
  format: (group: T[]) => string,
  { style, verbose }: FindingOptions,
): string {
  const sorted = [...groups].sort((left, right) => right.length - left.length);
  const texts = sorted.slice(0, verbose ? undefined : SHOWN).map(format);
  const more = sorted.length - texts.length;
  return texts.join("") + (more > 0 ? `${style.dim(`… and ${counted(more, `more ${noun}`)}; -v shows all`)}\n\n` : "");
}

const nodesOf = (group: readonly { nodes: string[] }[]): string[] => [
  ...new Set([...new Set(group.map(({ nodes }) => nodes))].flat()),
];

export function formatCauses(drains: readonly Drain[], options: FindingOptions): string {
  const { style, listed } = options;
  const all = drains.flatMap(({ nodes, blockers }) => blockers.map((blocker) => ({ nodes, blocker })));
  const byCause = groupBy(all, ({ blocker }) => `${blocker.budget}\n${blocker.cause}\n${blocker.fix}`);
  const format = (group: typeof all): string => {
    const first = group[0]?.blocker as Blocker;
    // From the scheduler's refusal to the budget's.
    const [why = "", effect] = first.code === "replacement-pending" ? first.cause.split("; so ") : [first.cause];
    const rows = {
      keeps: listed(group.map(({ blocker }) => blocker.pod)),
      blocks: drains.length > 1 && listed(nodesOf(group)),
      why: indented(why),
      so: effect !== undefined && indented(effect),
      fix: style.cyan(indented(first.fix)),
    };
    return block(keeperOf(first), first.source, rows, style);
  };
  return digest(byCause.values(), "cause", format, options);
}

/** Of a workload that waits after several drains, the worst is told. */
export function formatOutages(drains: readonly Drain[], options: FindingOptions): string {
  const { style, listed, verbose } = options;
  const all = drains.flatMap(({ nodes, pending }) => pending.map((each) => ({ nodes, each })));
  const byWorkload = groupBy(
    all,
    ({ each }) => workloadName(each) + (verbose || drains.length === 1 ? outageOf(each) + each.message : ""),
  );
  const format = (group: typeof all): string => {
    const worst: Pending = group
      .map(({ each }) => each)
      .reduce((most, each) => (each.count > most.count ? each : most));
    const rows = {
      after: drains.length > 1 && listed(nodesOf(group)),
      waits: (worst.ready === 0 ? style.red : String)(indented(outageOf(worst))),
      why: indented(worst.message),
    };
    return block(workloadName(worst), worst.source, rows, style);
  };
  return digest(byWorkload.values(), "workload", format, options);
}
