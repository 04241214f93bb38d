import { groupBy } from "../api/group-by.js";
import { counted, firstFew } from "../api/text.js";
import type { Drain, DrainReport, NodeUse } from "../disruption/report.js";
import { type FindingOptions, formatCauses, formatOutages } from "./drain-findings.js";
import { formatFullness, formatPicture } from "./drain-picture.js";
import { endingText, pendingPods, surgeAdvice } from "./drain-words.js";
import { formatErrors, NoteDigest } from "./notes.js";
import { inline, type Style } from "./style.js";

interface DrainTextOptions {
  readonly style: Style;
  /** Show every drain, round, blocker and note, however many there are. */
  readonly verbose: boolean;
}

interface Setting extends FindingOptions {
  readonly before: ReadonlyMap<string, NodeUse>;
  /** Of each picture. */
  readonly rows: number;
}

const SHOWN_DRAINS = 10;
/** Among more drains than that, only so many of those that fail are told in full. */
const SHOWN_FAILURES = 3;
const SHOWN_ROUNDS = 5;
const SHOWN_ENDINGS = 2;
const ROWS = { oneDrain: 16, severalDrains: 5 };
const LONGEST_BAR = 12;

export function formatDrainReport(report: DrainReport, options: DrainTextOptions): string {
  const { budgets, nodes, evictions, drains, notes, errors } = report;
  const clusters = [...new Set([drains, notes, errors].flat().flatMap(({ cluster }) => cluster ?? []))];
  if (clusters.length < 2) return formatCluster(report, options);
  const sections = clusters.map((name) => {
    const own = <Item extends { cluster?: string }>(items: Item[]) => items.filter(({ cluster }) => cluster === name);
    const parts = { budgets: own(budgets), nodes: own(nodes), evictions: own(evictions), drains: own(drains) };
    const text = formatCluster({ ...report, ...parts, notes: own(notes), errors: own(errors) }, options);
    return `${options.style.bold(`Cluster ${inline(name)}`)}\n\n${text}`;
  });
  return sections.join("\n");
}

/** The report for people: each drain with its rounds and nodes, then each workload that waits and each cause of a block. */
function formatCluster(report: DrainReport, { style, verbose }: DrainTextOptions): string {
  const { drains, nodes } = report;
  const notes = new NoteDigest(verbose);
  for (const note of report.notes) notes.add(note);
  const setting: Setting = {
    style,
    verbose,
    listed: (names) => (verbose ? names.map(inline).join(", ") : firstFew(names, inline)),
    before: new Map(nodes.map((node) => [node.name, node])),
    rows: verbose
      ? Math.max(ROWS.oneDrain, ...drains.map(({ after = [] }) => after.length))
      : drains.length > 1
        ? ROWS.severalDrains
        : ROWS.oneDrain,
  };
  return [
    nodes.length > setting.rows && drains.length > 0 ? `${style.dim(formatFullness(nodes))}\n\n` : "",
    formatDrains(drains, setting),
    formatOutages(drains, setting),
    formatCauses(drains, setting),
    notes.format(style),
    formatErrors(report.errors, style),
    `${summaryLine(report, style)}\n`,
  ].join("");
}

const isClean = ({ completes, pending }: Drain): boolean => completes && pending.length === 0;

function verdictOf({ completes, rounds, blockers, pending }: Drain): string {
  const waiting =
    pending.length > 0 ? counted(pendingPods(pending), "replacement is pending", "replacements are pending") : "";
  if (!completes)
    return `is blocked: ${counted(blockers.length, "pod stays", "pods stay")}${waiting && `, and ${waiting}`}`;
  return rounds === 0
    ? "has nothing to evict"
    : `finishes in ${counted(rounds, "round")}${waiting && `, but ${waiting}`}`;
}

function mark(drain: Drain, style: Style): string {
  return isClean(drain) ? style.green("✓") : drain.completes ? style.yellow("!") : style.red("✗");
}

/** Where there are many drains, those that went alike share a line. */
function formatDrains(drains: readonly Drain[], setting: Setting): string {
  const { style, verbose, listed } = setting;
  if (verbose || drains.length <= SHOWN_DRAINS) return drains.map((each) => formatDrain(each, setting)).join("");
  const failing = drains.filter((each) => !isClean(each));
  const others = failing.slice(SHOWN_FAILURES).sort((left, right) => Number(right.completes) - Number(left.completes));
  const clean = drains.filter(isClean).sort((left, right) => left.rounds - right.rounds);
  const inShort = (drain: Drain): string => {
    if (isClean(drain)) return verdictOf(drain);
    const surge =
      drain.smallestSurge?.completes && drain.smallestSurge.pending.length === 0 && drain.smallestSurge.nodes;
    return (
      (drain.completes ? "finishes, but leaves replacements pending" : "is blocked") +
      (surge ? ` (not with --surge ${surge})` : "")
    );
  };
  const lines = [...groupBy([...clean, ...others], inShort)].map(([verdict, group]) => {
    const nodes = group.flatMap((each) => each.nodes);
    return `${mark(group[0] as Drain, style)} ${style.bold(`${nodes.length > 1 ? "each of " : ""}${listed(nodes)}`)} ${verdict}\n`;
  });
  const inFull = failing.slice(0, SHOWN_FAILURES).map((each) => formatDrain(each, setting));
  return `${inFull.join("")}${lines.join("")}\n`;
}

function formatDrain(drain: Drain, setting: Setting): string {
  const { style, verbose, listed } = setting;
  const { nodes, completes, timeline, blockers, pending, moves = [], otherEndings = [] } = drain;
  const rows = timeline.map((pods, i) => ({ label: `round ${i + 1}`, pods, paint: style.green }));
  if (!completes) rows.splice(-1, 1, { label: "stuck", pods: blockers.map(({ pod }) => pod), paint: style.red });
  const homeless = moves.filter(({ replacement }) => replacement === "pending").map(({ pod }) => pod);
  if (homeless.length > 0) rows.push({ label: "pending", pods: homeless, paint: style.yellow });
  const labelled = (label: string, text: string) =>
    `  ${style.dim(label.padEnd(`round ${timeline.length}`.length))}  ${text}\n`;
  const barWidth = Math.min(
    LONGEST_BAR,
    rows.reduce((most, { pods }) => Math.max(most, pods.length), 0),
  );
  const lines = rows
    .filter(({ pods }) => pods.length > 0)
    .map(({ label, pods, paint }) => {
      const bar = pods.length > LONGEST_BAR ? `${"■".repeat(LONGEST_BAR - 1)}…` : "■".repeat(pods.length);
      return labelled(label, `${paint(bar.padEnd(barWidth))}  ${listed(pods)}`);
    });
  const hidden = verbose ? 0 : lines.length - SHOWN_ROUNDS - Number(homeless.length > 0);
  if (hidden > 1) lines.splice(SHOWN_ROUNDS - 2, hidden, `  ${style.dim(`… ${hidden} more rounds`)}\n`);
  if (pending.length > 0) lines.push(labelled("surge", style.cyan(inline(surgeAdvice(drain)))));
  for (const ending of otherEndings.slice(0, verbose ? undefined : SHOWN_ENDINGS)) {
    lines.push(labelled("or", `if a tie goes another way, it ${inline(endingText(ending))}`));
  }
  const subject = listed(nodes) + (nodes.length > 1 ? " together: the drain" : "");
  const picture = moves.length > 0 ? `\n${formatPicture(drain, setting)}` : "";
  return `${mark(drain, style)} ${style.bold(subject)} ${verdictOf(drain)}\n${lines.join("")}${picture}\n`;
}

function summaryLine({ drains, budgets, notes, errors, kubeVersion }: DrainReport, style: Style): string {
  const blocked = drains.filter(({ completes }) => !completes).length;
  const outages = drains.filter(({ pending }) => pending.length > 0).length;
  const unchecked = notes.filter((note) => note.unchecked).length;
  const parts = [
    blocked > 0 && style.red(`${blocked} blocked`),
    blocked === 0 && errors.length === 0 && (outages > 0 ? "none blocked" : style.green("none blocked")),
    outages > 0 && style.yellow(`${outages} with pending pods`),
    unchecked > 0 && style.yellow(`${unchecked} not fully checked`),
    errors.length > 0 && style.red(counted(errors.length, "error")),
    errors.length > 0 && drains.length > blocked && style.red("so no drain can be relied on to finish"),
  ].filter(Boolean);
  const tried = `Tried ${counted(drains.length, "drain")} against ${counted(budgets.length, "budget")}`;
  return `${style.bold(tried)} as Kubernetes ${kubeVersion}: ${parts.join(", ")}`;
}
