// The nodes of one drain as bars: how full each is before and after, and which pods it takes.
import { groupBy } from "../api/group-by.js";
import { counted } from "../api/text.js";
import type { Amounts, Drain, Move, NodeUse } from "../disruption/report.js";
import { inline, type Style } from "./style.js";

export interface PictureOptions {
  readonly style: Style;
  /** The nodes before any drain, by name. */
  readonly before: ReadonlyMap<string, NodeUse>;
  /** At most this many nodes are drawn. If the whole cluster fits, the nodes that do not change are drawn too. */
  readonly rows: number;
  readonly listed: (names: readonly string[]) => string;
}

interface Row {
  readonly before: NodeUse | undefined;
  readonly after: NodeUse;
}

const BAR = 10;

const CELL_WIDTH = BAR + " 100% → 100%".length;
/** The count of pods gets a column of its own where it is this near a node's limit. */
const NEARLY_FULL = 0.8;

function shareOf(node: NodeUse | undefined, resource: keyof Amounts): number {
  const room = node?.allocatable[resource];
  return node && room ? node.requested[resource] / room : 0;
}

/** █ stays, + comes, - goes. Any change gets a cell, and only a full node has none free. */
function bar(before: number, after: number, style: Style): string {
  const cells = (share: number) => (share >= 1 ? BAR : Math.min(BAR - 1, Math.round(share * BAR)));
  const most = Math.max(cells(Math.max(before, after)), Number(before !== after));
  const least = before === after ? most : Math.min(most - 1, cells(Math.min(before, after)));
  const change = after > before ? style.green("+".repeat(most - least)) : style.yellow("-".repeat(most - least));
  return "█".repeat(least) + change + style.dim("·".repeat(BAR - most));
}

function cell({ before, after }: Row, resource: keyof Amounts, style: Style): string {
  if (after.allocatable[resource] === undefined) return style.dim("unknown".padEnd(CELL_WIDTH));
  const [from, to] = [shareOf(before, resource), shareOf(after, resource)];
  const percent = (share: number) =>
    `${share < 1 ? Math.min(99, Math.round(share * 100)) : Math.round(share * 100)}%`.padStart(4);
  const figures = from === to ? percent(to) : `${percent(from)} → ${percent(to)}`;
  return `${bar(from, to, style)} ${figures.padEnd(CELL_WIDTH - BAR - 1)}`;
}

/** The random ends of generated names: a template's hash and a pod's own, or the latter alone. */
const GENERATED = /-[b-df-hj-np-tv-z2-9]{6,10}-[^-]+$|-[b-df-hj-np-tv-z2-9]{5}$/;

/** Such as `db-0` and `web ×3`. */
function podNames(moves: readonly Move[]): string[] {
  const byStem = groupBy(moves, ({ pod }) => pod.slice(pod.indexOf("/") + 1).replace(GENERATED, ""));
  return [...byStem].map(([stem, alike]) => (alike.length > 1 ? `${stem} ×${alike.length}` : stem));
}

/** Two columns if there can be, and none of nothing but zeros. */
function columnsOf(rows: readonly Row[]): (keyof Amounts)[] {
  const most = (resource: keyof Amounts) =>
    rows.reduce((share, { before, after }) => Math.max(share, shareOf(before, resource), shareOf(after, resource)), 0);
  const asked = (["cpu", "memory"] as const).filter((resource) => most(resource) > 0);
  return asked.length < 2 || most("pods") >= NEARLY_FULL ? [...asked, "pods"] : asked;
}

export function formatPicture(
  { nodes, moves = [], after = [] }: Drain,
  { style, before, rows: limit, listed }: PictureOptions,
): string {
  const drained = new Set(nodes);
  const arrivals = groupBy(moves, ({ to }) => to);
  const victims = groupBy(
    moves.filter(({ preemptedBy, from }) => preemptedBy && !drained.has(from)),
    ({ from }) => from,
  );
  const added = after.filter(({ surge }) => surge);
  const changed = new Map(after.map((node) => [node.name, node]));
  const all = before.size + added.length <= limit ? [...before.values(), ...added] : after;
  const weight = ({ name }: NodeUse) => (drained.has(name) ? moves.length + 1 : (arrivals.get(name)?.length ?? 0));
  const sorted = all.map((node) => changed.get(node.name) ?? node).sort((left, right) => weight(right) - weight(left));
  // However many nodes are drained, at least half of the rows are left for those that take their pods.
  const [emptied, others] = [
    sorted.filter(({ name }) => drained.has(name)),
    sorted.filter(({ name }) => !drained.has(name)),
  ];
  const emptiedShown = emptied.slice(0, Math.max(Math.ceil(limit / 2), limit - others.length));
  const othersShown = others.slice(0, limit - emptiedShown.length);
  const rows = [...emptiedShown, ...othersShown].map((node): Row => ({ before: before.get(node.name), after: node }));
  if (rows.length === 0) return "";

  const resources = columnsOf(rows);
  const width = rows.reduce((most, row) => Math.max(most, inline(row.after.name).length), 0);
  const line = (row: Row): string => {
    const { name, cordoned, surge } = row.after;
    const [takes, loses] = [arrivals.get(name), victims.get(name)];
    const remarks = [
      drained.has(name) ? style.dim("drained") : cordoned ? style.dim("cordoned") : surge && style.dim("new"),
      takes && `${style.green("+")} ${listed(podNames(takes))}`,
      loses && `${style.yellow("preempts")} ${listed(podNames(loses))}`,
    ];
    const cells = resources.map((resource) => cell(row, resource, style));
    return `${`  ${[inline(name).padEnd(width), ...cells, ...remarks.filter(Boolean)].join("  ")}`.trimEnd()}\n`;
  };
  const hidden = others.slice(othersShown.length);
  const taken = hidden.reduce((sum, { name }) => sum + (arrivals.get(name)?.length ?? 0), 0);
  const rest = [
    emptied.length > emptiedShown.length && counted(emptied.length - emptiedShown.length, "more drained node"),
    hidden.length > 0 && `${counted(hidden.length, "more node takes", "more nodes take")} ${counted(taken, "pod")}`,
  ].filter(Boolean);
  const heading =
    `  ${["".padEnd(width), ...resources.map((resource) => resource.padEnd(CELL_WIDTH))].join("  ")}`.trimEnd();
  return `${style.dim(heading)}\n${rows.map(line).join("")}${rest.length > 0 ? `  ${style.dim(`… ${rest.join("; ")}`)}\n` : ""}`;
}

/** One line for a cluster that is too large to draw. */
export function formatFullness(nodes: readonly NodeUse[]): string {
  const shares = (["cpu", "memory"] as const).map((resource) => {
    const known = nodes.filter(({ allocatable }) => allocatable[resource]);
    const sum = (amountOf: (node: NodeUse) => number) => known.reduce((total, node) => total + amountOf(node), 0);
    const share =
      sum(({ requested }) => requested[resource]) / (sum(({ allocatable }) => allocatable[resource] ?? 0) || 1);
    return `${Math.round(share * 100)}% of the ${resource === "cpu" ? "CPU" : resource}`;
  });
  return `Before any drain, pods ask for ${shares.join(" and ")} of ${counted(nodes.length, "node")}.`;
}
