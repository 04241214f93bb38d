import { groupBy } from "../api/group-by.js";
import { counted } from "../api/text.js";
import type { Blocker, Drain, DrainReport } from "../disruption/report.js";
import { firstFew } from "../disruption/wording.js";
import { formatErrors, NoteDigest } from "./notes.js";
import { hanging, inline, place, type Style } from "./style.js";

interface DrainTextOptions {
  readonly style: Style;
  /** Show every drain, round, blocker and note, however many there are. */
  readonly verbose: boolean;
}

const SHOWN_DRAINS = 10;
const SHOWN_ROUNDS = 5;
const SHOWN_CAUSES = 25;
const LONGEST_BAR = 12;
const LABEL_WIDTH = "blocks  ".length;

/** The report for people: each drain with its rounds, then each cause of a block once, with its fix. */
export function formatDrainReport(report: DrainReport, options: DrainTextOptions): string {
  const { style, verbose } = options;
  const notes = new NoteDigest(verbose);
  for (const note of report.notes) notes.add(note);
  return [
    formatDrains(report.drains, options),
    formatCauses(report.drains, options),
    notes.format(style),
    formatErrors(report.errors, style),
    `${summaryLine(report, style)}\n`,
  ].join("");
}

function listed(names: readonly string[], verbose: boolean): string {
  return verbose ? names.map(inline).join(", ") : firstFew(names, inline);
}

function verdictOf({ completes, rounds, blockers }: Drain): string {
  if (!completes) return `is blocked: ${counted(blockers.length, "pod stays", "pods stay")}`;
  return rounds === 0 ? "has nothing to evict" : `finishes in ${counted(rounds, "round")}`;
}

function mark(completes: boolean, style: Style): string {
  return completes ? style.green("✓") : style.red("✗");
}

/** Where there are many drains, those that went alike share a line. */
function formatDrains(drains: readonly Drain[], options: DrainTextOptions): string {
  const { style, verbose } = options;
  if (verbose || drains.length <= SHOWN_DRAINS) return drains.map((each) => formatDrain(each, options)).join("");
  const blocked = drains.filter(({ completes }) => !completes);
  const [shown, others] = [blocked.slice(0, SHOWN_DRAINS), blocked.slice(SHOWN_DRAINS)];
  const finishing = drains.filter(({ completes }) => completes).sort((left, right) => left.rounds - right.rounds);
  const alike = groupBy([...finishing, ...others], (each) => (each.completes ? verdictOf(each) : "is blocked"));
  const lines = [...alike].map(([verdict, group]) => {
    const nodes = group.flatMap((each) => each.nodes);
    const subject = nodes.length === 1 ? listed(nodes, false) : `each of ${listed(nodes, false)}`;
    return `${mark(group[0]?.completes === true, style)} ${style.bold(subject)} ${verdict}\n`;
  });
  return `${shown.map((each) => formatDrain(each, options)).join("")}${lines.join("")}${lines.length > 0 ? "\n" : ""}`;
}

function formatDrain(drain: Drain, { style, verbose }: DrainTextOptions): string {
  const { nodes, completes, timeline, blockers } = drain;
  const rows = timeline.map((pods, i) => ({ label: `round ${i + 1}`, pods, paint: style.green }));
  if (!completes) rows.splice(-1, 1, { label: "stuck", pods: blockers.map(({ pod }) => pod), paint: style.red });
  const labelWidth = `round ${timeline.length}`.length;
  const barWidth = Math.min(
    LONGEST_BAR,
    rows.reduce((most, { pods }) => Math.max(most, pods.length), 0),
  );
  const lines = rows.map(({ label, pods, paint }) => {
    const bar = pods.length > LONGEST_BAR ? `${"■".repeat(LONGEST_BAR - 1)}…` : "■".repeat(pods.length);
    return `  ${style.dim(label.padEnd(labelWidth))}  ${paint(bar.padEnd(barWidth))}  ${listed(pods, verbose)}\n`;
  });
  const hidden = verbose ? 0 : lines.length - SHOWN_ROUNDS;
  if (hidden > 1) lines.splice(SHOWN_ROUNDS - 2, hidden, `  ${style.dim(`… ${hidden} more rounds`)}\n`);
  const subject = listed(nodes, verbose) + (nodes.length > 1 ? " together: the drain" : "");
  return `${mark(completes, style)} ${style.bold(subject)} ${verdictOf(drain)}\n${lines.join("")}\n`;
}

function formatCauses(drains: readonly Drain[], { style, verbose }: DrainTextOptions): string {
  const all = drains.flatMap(({ nodes, blockers }) => blockers.map((blocker) => ({ nodes, blocker })));
  const byCause = groupBy(all, ({ blocker }) => `${blocker.budget}\n${blocker.cause}\n${blocker.fix}`);
  const causes = [...byCause.values()].sort((left, right) => right.length - left.length);
  const row = (label: string, text: string) => `  ${style.dim(label.padEnd(LABEL_WIDTH))}${text}\n`;
  const texts = causes.slice(0, verbose ? undefined : SHOWN_CAUSES).map((group) => {
    const [{ budget, source, cause, fix }] = group.map(({ blocker }) => blocker) as [Blocker];
    const pods = group.map(({ blocker }) => blocker.pod);
    const nodes = [...new Set(group.flatMap((each) => each.nodes))];
    return [
      style.bold(budget === undefined ? "An admission policy" : `Budget ${inline(budget)}`),
      source ? `  ${place(source)}\n` : "\n",
      row("keeps", listed(pods, verbose)),
      drains.length > 1 ? row("blocks", listed(nodes, verbose)) : "",
      row("why", hanging(cause, LABEL_WIDTH + 2)),
      row("fix", style.cyan(hanging(fix, LABEL_WIDTH + 2))),
      "\n",
    ].join("");
  });
  const more = causes.length - texts.length;
  return texts.join("") + (more > 0 ? `${style.dim(`… and ${counted(more, "more cause")}; -v shows all`)}\n\n` : "");
}

function summaryLine({ drains, budgets, notes, errors, kubeVersion }: DrainReport, style: Style): string {
  const blocked = drains.filter(({ completes }) => !completes).length;
  const unchecked = notes.filter((note) => note.unchecked).length;
  const parts = [
    blocked > 0 && style.red(`${blocked} blocked`),
    blocked === 0 && errors.length === 0 && style.green("none blocked"),
    unchecked > 0 && style.yellow(`${unchecked} not fully checked`),
    errors.length > 0 && style.red(counted(errors.length, "error")),
    errors.length > 0 && drains.length > blocked && style.red("so no drain can be relied on to finish"),
  ].filter(Boolean);
  const tried = `Tried ${counted(drains.length, "drain")} against ${counted(budgets.length, "budget")}`;
  return `${style.bold(tried)} as Kubernetes ${kubeVersion}: ${parts.join(", ")}`;
}
