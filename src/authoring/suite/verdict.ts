// Compares what happened with what a case expects. Each function gives the differences in words; none means it passed.
import type { AdmissionResult, Finding } from "../../api/result.js";
import { counted } from "../../api/text.js";
import type { DrainReport } from "../../disruption/report.js";
import type { Expectation, Pattern } from "./suite.js";

/** Something that a pattern can match. */
interface Said {
  readonly names: readonly (string | undefined)[];
  readonly message: string;
  readonly text: string;
}

const matches = ({ by, message = "" }: Pattern, said: Said): boolean =>
  (by === undefined || said.names.includes(by)) && said.message.includes(message);

function describe({ by, message }: Pattern): string {
  return (by === undefined ? "" : ` by ${by}`) + (message === undefined ? "" : ` with "${message}"`);
}

function saidIn(results: readonly AdmissionResult[], wanted: (finding: Finding) => boolean): Said[] {
  return results.flatMap(({ findings, podOf }) =>
    findings.filter(wanted).map(({ policy, binding, plugin, message }) => ({
      names: [policy, binding, plugin],
      message,
      text: `${policy ?? plugin}${podOf ? ", on its Pod" : ""}: ${message}`,
    })),
  );
}

/** A broken object is refused before any policy sees it, so it counts as denied only for a case that asks for that. */
const isBroken = ({ plugin }: Finding): boolean => plugin === "Decoding" || plugin === "Validation";

/** `applied` names the policies, bindings and plugins that judged the request. */
export function outcomeProblems(
  { outcome, pattern }: Expectation,
  results: readonly AdmissionResult[],
  applied: ReadonlySet<string>,
): string[] {
  const refusals = (wanted: (finding: Finding) => boolean): Said[] =>
    saidIn(results, (each) => each.action === "deny" && wanted(each));
  const broken = refusals(isBroken);
  const denials = broken.length > 0 ? [] : refusals(({ error }) => !error);
  const errors = broken.length > 0 ? [] : refusals(({ error }) => error === true);
  const isAllowed = results.every(({ allowed }) => allowed);

  const passes =
    outcome === "denied" || outcome === "error"
      ? (outcome === "error" ? errors : pattern.by === undefined ? denials : [...denials, ...broken]).some((said) =>
          matches(pattern, said),
        )
      : isAllowed &&
        (outcome === "unmatched"
          ? applied.size === 0
          : pattern.by === undefined
            ? applied.size > 0
            : applied.has(pattern.by));
  if (passes) return [];

  const allowedAs = applied.size === 0 ? "unmatched: no policy applied" : `allowed by ${[...applied].join(", ")}`;
  return [
    `expected: ${outcome}${describe(pattern)}`,
    ...(isAllowed ? [`got: ${allowedAs}`] : []),
    ...broken.map(({ text }) => `got: an invalid object, from ${text}`),
    ...denials.map(({ text }) => `got: denied by ${text}`),
    ...errors.map(({ text }) => `got: an evaluation error in ${text}`),
  ];
}

export function remarkProblems({ warnings, audit }: Expectation, results: readonly AdmissionResult[]): string[] {
  const warned = saidIn(results, ({ action }) => action === "warn");
  const ofServer = [...new Set(results.flatMap((result) => result.warnings))]
    .filter(
      (text) => !text.startsWith("Validation failed for ") && !warned.some(({ message }) => message.startsWith(text)),
    )
    .map((message) => ({ names: [], message, text: `the server: ${message}` }));
  return [
    ...listProblems("a warning", warnings, [...warned, ...ofServer]),
    ...listProblems(
      "an audit entry",
      audit,
      saidIn(results, ({ action }) => action === "audit"),
    ),
  ];
}

function listProblems(what: string, patterns: readonly Pattern[] | undefined, all: readonly Said[]): string[] {
  if (!patterns) return [];
  return [
    ...patterns
      .filter((pattern) => !all.some((said) => matches(pattern, said)))
      .map((each) => `expected: ${what}${describe(each)}`),
    ...all
      .filter((said) => !patterns.some((pattern) => matches(pattern, said)))
      .map(({ text }) => `got: ${what} from ${text}`),
  ];
}

export function drainProblems({ outcome, pattern, rounds }: Expectation, { drains }: DrainReport): string[] {
  const blockers = drains
    .flatMap((each) => each.blockers)
    .map(({ code, budget, cause }) => ({
      names: [budget, budget?.replace(/.*\//, "")],
      message: cause,
      text: `${budget ?? (code === "eviction-denied" ? "a policy" : code)}: ${cause}`,
    }));
  const completes = drains.every((each) => each.completes);
  const longest = drains.reduce((most, each) => Math.max(most, each.rounds), 0);
  if (
    outcome === "completes"
      ? completes && (rounds ?? longest) === longest
      : blockers.some((said) => matches(pattern, said))
  )
    return [];
  return [
    `expected: ${outcome}${rounds === undefined ? describe(pattern) : ` in ${counted(rounds, "round")}`}`,
    ...(completes
      ? [`got: completes in ${counted(longest, "round")}`]
      : new Set(blockers.map(({ text }) => `got: blocked by ${text}`))),
  ];
}
