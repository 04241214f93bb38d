import { isObject, type Json, stringifyJson } from "../api/json.js";
import type { Source } from "../api/manifest.js";
import { hasCode } from "../api/notes/catalogue.js";
import type { AdmissionResult, Change, Finding } from "../api/result.js";
import { counted } from "../api/text.js";
import { toYaml } from "../manifest/write.js";
import { type CheckWriter, type Ending, fails, newFindings, SERVER, subjectOf } from "./check-writer.js";
import { formatExplanations } from "./explanations.js";
import { formatErrors, NoteDigest } from "./notes.js";
import { Repeats } from "./repeats.js";
import { hanging, inline, place, printable, type Style } from "./style.js";

export interface TextOptions {
  readonly style: Style;
  readonly width: number;
  /** Also show what passed, what the built-in plugins changed, and every note. */
  readonly verbose: boolean;
}

const ACTIONS = {
  deny: { rank: 0, mark: "✗", colour: "red" },
  warn: { rank: 1, mark: "!", colour: "yellow" },
  audit: { rank: 2, mark: "!", colour: "yellow" },
  mutate: { rank: 3, mark: "~", colour: "cyan" },
} as const;

const DENIALS = new Set(["deny"] as const);
const LABEL_WIDTH = "mutate ".length;
const SHOWN_CHANGE_LINES = 12;

/** The report for people: what needs attention, as it is found; then notes by cause, errors, and one line of counts. */
export function createTextWriter(options: TextOptions): CheckWriter {
  const { style, verbose } = options;
  const notes = new NoteDigest(verbose);
  const repeats = new Repeats();
  let pods = 0;
  let newlyDenied = 0;
  let endsBlank = true;

  function shown(result: AdmissionResult, workload?: AdmissionResult): Finding[] {
    return newFindings(result, workload)
      .filter(({ action, policy }) => verbose || action !== "mutate" || policy !== undefined)
      .sort((left, right) => ACTIONS[left.action].rank - ACTIONS[right.action].rank);
  }

  return {
    add(results, clusters) {
      const [own, pod] = results;
      if (!own) return "";
      const wayOut = own.notes.find(hasCode("way-out", "held-by-service"));
      for (const note of own.notes) if (note !== wayOut) notes.add(note, own);
      for (const note of pod?.notes ?? []) {
        if (!own.notes.some(({ message }) => message === note.message)) notes.add(note, own);
      }
      if (pod) pods += clusters?.length ?? 1;
      newlyDenied += results.filter((each) => fails(each, DENIALS)).length * (clusters?.length ?? 1);
      const title = (mark: string): string => heading(own, mark, clusters, style);

      const findings = shown(own);
      const ofPod = pod ? shown(pod, own) : [];
      const why = formatExplanations(results, style);
      if (findings.length + ofPod.length === 0) {
        if (!verbose && why === "") return "";
        endsBlank = false;
        return title(results.every(({ allowed }) => allowed) ? style.green("✓") : style.dim("·")) + why;
      }
      if (clusters && !verbose && why === "" && repeats.absorbs(own, [...findings, ...ofPod])) return "";
      const worst = [...findings, ...ofPod]
        .map(({ action }) => ACTIONS[action])
        .reduce((a, b) => (b.rank < a.rank ? b : a));
      endsBlank = true;
      return [
        title(style[worst.colour](worst.mark)),
        ...formatFindings(findings, 2, options),
        wayOut ? `  ${style.dim("hint".padEnd(LABEL_WIDTH))}${hanging(wayOut.message, 2 + LABEL_WIDTH)}\n` : "",
        ofPod.length === 0 ? "" : `  ${podsHeading(own, ofPod, style)}\n`,
        ...formatFindings(ofPod, 4, options),
        why,
        "\n",
      ].join("");
    },
    end(ending) {
      for (const note of ending.notes) notes.add(note);
      const skipped = verbose ? formatSkipped(ending.skipped ?? [], style) : "";
      const before =
        (endsBlank ? "" : "\n") +
        repeats.format(style) +
        notes.format(style) +
        skipped +
        formatErrors(ending.errors, style);
      return `${before}${summaryLine(ending, { pods, newlyDenied }, style)}\n`;
    },
  };
}

function formatSkipped(paths: readonly string[], style: Style): string {
  return paths.length === 0 ? "" : `${style.bold("Skipped")}\n${paths.map((path) => `  ${inline(path)}\n`).join("")}\n`;
}

function heading(result: AdmissionResult, mark: string, clusters: readonly string[] | undefined, style: Style): string {
  const where = clusters ? `  ${style.cyan(`(${inline([...new Set(clusters)].join(", "))})`)}` : "";
  return `${mark} ${style.bold(inline(subjectOf(result)))}${result.source ? `  ${place(result.source)}` : ""}${where}\n`;
}

function podsHeading({ kind, allowed }: AdmissionResult, findings: readonly Finding[], style: Style): string {
  if (!findings.some(({ action }) => action === "deny")) return "When its Pods are created:";
  if (!allowed) return style.red("Its Pods would be refused as well:");
  const isShortOfRoom =
    findings.some(({ plugin, message }) => plugin === "ResourceQuota" && message.startsWith("only ")) &&
    findings.filter(({ action }) => action === "deny").length === 1;
  const fate = isShortOfRoom
    ? "a quota has no room for all of its Pods"
    : "its Pods would be refused, so none would start";
  return style.red(`The ${inline(kind)} is admitted, but ${fate}:`);
}

/** Two bindings of one policy find the same thing twice, which is said once. */
function formatFindings(findings: readonly Finding[], indent: number, options: TextOptions): Set<string> {
  return new Set(findings.map((finding) => formatFinding(finding, indent, options)));
}

function formatFinding(finding: Finding, indent: number, { style, width, verbose }: TextOptions): string {
  const { action, message, changes } = finding;
  const label = " ".repeat(indent) + style[ACTIONS[action].colour](action) + " ".repeat(LABEL_WIDTH - action.length);
  const margin = " ".repeat(indent + LABEL_WIDTH);
  const origin = originOf(finding);
  if (changes?.length) {
    const lines = changes.flatMap((change) => changeLines(change, width - margin.length, style));
    const more = verbose ? 0 : lines.length - SHOWN_CHANGE_LINES;
    if (more > 1) lines.splice(SHOWN_CHANGE_LINES, more, style.dim(`… ${more} more lines`));
    return `${label}${style.dim(origin)}\n${lines.map((line) => `${margin}${line}\n`).join("")}`;
  }
  const text = hanging(message, margin.length);
  if (origin === "") return `${label}${text}\n`;
  const { source, sourceText } = finding;
  const line = source && sourceText ? `${margin}${style.dim(`${source.line} │`)} ${inline(sourceText.trim())}\n` : "";
  const fits = !text.includes("\n") && margin.length + text.length + 2 + origin.length <= width;
  return `${label}${text}${fits ? "  " : `\n${margin}`}${style.dim(origin)}\n${line}`;
}

/** Who spoke, unless the message says so, and the lines of the policy and of the field at fault. */
function originOf({ plugin, policy, message, source, policySource }: Finding): string {
  const names = policySource
    ? [policy]
    : [plugin, policy].filter((name) => name !== SERVER && !message.includes(name ?? ""));
  const line = (at: Source) => place({ file: at.file, line: at.line });
  return [inline(names.join(" ")), policySource && line(policySource), source && `at ${line(source)}`]
    .filter(Boolean)
    .join("  ");
}

function changeLines({ path, before, after }: Change, width: number, style: Style): string[] {
  const side = (sign: string, value: Json | undefined): string[] => {
    if (value === undefined) return [];
    const label = `${sign} ${inline(path)}:`;
    const lines = printable(toYaml(value).trimEnd()).split("\n");
    const isCollection = Array.isArray(value) || isObject(value);
    const short = isCollection || lines.length > 1 ? inline(stringifyJson(value)) : lines[0];
    if (!isCollection || `${label} ${short}`.length <= width) return [`${label} ${short}`];
    return [label, ...lines.map((line) => `${sign}   ${line}`)];
  };
  return [...side("-", before).map((line) => style.red(line)), ...side("+", after).map((line) => style.green(line))];
}

function summaryLine(
  { summary, errors, kubeVersion }: Ending,
  { pods, newlyDenied }: { pods: number; newlyDenied: number },
  style: Style,
): string {
  const { checked, denied, warned, mutated, unchecked, skipped, baselined = 0 } = summary;
  const part = (count: number, text: string, paint: (text: string) => string = String) =>
    count === 0 ? [] : [paint(`${count} ${text}`)];
  const { upgrade } = summary;
  const subjects = upgrade
    ? counted(checked, "request")
    : counted(checked - pods, "object") + (pods === 0 ? "" : ` and the Pods of ${counted(pods, "workload")}`);
  const releases = upgrade ? `${upgrade.from} and ${kubeVersion}` : kubeVersion;
  const denials = baselined > 0 && newlyDenied < denied ? `denied (${newlyDenied || "none"} new)` : "denied";
  const parts = [
    ...(upgrade ? [`${counted(upgrade.differing, "object")} affected`] : []),
    ...(denied === 0 && checked > 0 ? [style.green("none denied")] : part(denied, denials, style.red)),
    ...part(warned, "warned", style.yellow),
    ...part(mutated, "mutated", style.cyan),
    ...part(unchecked, "not fully checked", style.yellow),
    ...part(baselined, baselined === 1 ? "finding in the baseline" : "findings in the baseline"),
    ...part(skipped, "skipped"),
    ...part(errors.length, errors.length === 1 ? "error" : "errors", style.red),
  ];
  return `${style.bold(`Checked ${subjects}`)} as Kubernetes ${releases}${parts.length > 0 ? ": " : ""}${parts.join(", ")}`;
}
