import fnv1a from "@sindresorhus/fnv1a";
import { normalize } from "pathe";
import { getKey } from "../api/json.js";
import type { Source } from "../api/manifest.js";
import { NOTES, type NoteMeaning } from "../api/notes/catalogue.js";
import { type CaseWriter, isInFile, standalone, type Tool } from "./cases.js";
import { printableJson } from "./json.js";
import { type Placed, Ranking } from "./ranking.js";

const HEAD = '{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"results":[';

/** GitHub refuses a file with more results, or of more than 10 MB when gzipped. Reports shrink far more than fourfold. */
const LIMITS = { results: 25_000, characters: 32_000_000, notifications: 1000, message: 4000 };

/** SARIF 2.1.0, for code scanning. What there is no room for is the least grave, and is counted in a notification. */
export function createSarifWriter({ version }: Tool): CaseWriter {
  const ranking = new Ranking();
  let successful = true;
  return {
    add(judged) {
      if (judged.unjudged === "broken") successful = false;
      ranking.add(judged);
      return "";
    },
    end() {
      const { results, rules, notifications } = within(ranking.sorted());
      const driver = { name: "kadmit", version, rules: [...rules].map(ruleOf) };
      const invocations = [{ executionSuccessful: successful, toolExecutionNotifications: notifications }];
      const rest = printableJson({ tool: { driver }, columnKind: "utf16CodeUnits", invocations });
      return `${HEAD}${results.map((each) => `\n${each}`).join(",")}\n],${rest.slice(1)}]}\n`;
    },
  };
}

function within(ranked: readonly Placed[]): { results: string[]; rules: Set<string>; notifications: object[] } {
  const [results, rules, notifications]: [string[], Set<string>, object[]] = [[], new Set(), []];
  const fingerprintOf = fingerprinter();
  let room = LIMITS.characters;
  for (const placed of ranked) {
    const { judged, problem } = placed;
    // What came through a pipe is in no file of the repository, so it is shown at the policy.
    const source = [problem.source, judged.source, problem.related?.source].find(isInFile);
    // Code scanning turns down a whole file for one result that has no place.
    if (!source) {
      const notification = { level: problem.level, message: messageOf(standalone(judged, problem)) };
      if (notifications.length < LIMITS.notifications) notifications.push(notification);
    } else if (room > 0 && results.length < LIMITS.results) {
      const text = printableJson(resultOf(placed, source, fingerprintOf(placed, source)));
      room -= text.length;
      results.push(text);
      rules.add(problem.rule);
    }
  }
  const omitted = ranked.length - results.length - notifications.length;
  const message = messageOf(`${omitted} more are left out, to stay within the limits of code scanning`);
  if (omitted > 0) notifications.push({ level: "warning", message });
  return { results, rules, notifications };
}

/** Never goes by a line, so an alert lives on when lines move. Equal problems in one file are told apart by number. */
function fingerprinter(): (placed: Placed, source: Source) => string {
  const seen = new Map<string, number>();
  return ({ judged, problem: { identity, rule, message } }, { file }) => {
    const hash = fnv1a(identity ?? JSON.stringify([!judged.unjudged && judged.name, rule, message]), { size: 64 });
    const count = (seen.get(`${hash} ${file}`) ?? 0) + 1;
    seen.set(`${hash} ${file}`, count);
    return `${hash.toString(16).padStart(16, "0")}:${count}`;
  };
}

function resultOf({ judged, problem }: Placed, source: Source, fingerprint: string): object {
  const { related } = problem;
  const snippet = source === problem.source ? problem.sourceText : undefined;
  return {
    ruleId: problem.rule,
    level: problem.level,
    message: messageOf(standalone(judged, problem)),
    locations: [{ ...locationOf(source, snippet), logicalLocations: [{ fullyQualifiedName: judged.name }] }],
    relatedLocations:
      related && isInFile(related.source)
        ? [{ id: 1, ...locationOf(related.source), message: messageOf(related.message) }]
        : undefined,
    partialFingerprints: { primaryLocationLineHash: fingerprint },
  };
}

function ruleOf(id: string): object {
  const meaning = getKey<NoteMeaning>(NOTES, id);
  return { id, shortDescription: { text: id }, fullDescription: meaning && { text: `Given when ${meaning.when}.` } };
}

/** In a SARIF message, `[text](target)` is a link. */
function messageOf(whole: string): { text: string } {
  const text = whole.length > LIMITS.message ? `${whole.slice(0, LIMITS.message)}…` : whole;
  return { text: text.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]") };
}

function locationOf({ file, line, column }: Source, lineText?: string): object {
  const path = normalize(file.replace(/\p{Cs}/gu, "\uFFFD"))
    .split("/")
    .map(encodeURIComponent)
    .join("/");
  const uri = path.replace(/^(?:\/+|([A-Za-z])%3A\/)/, (_, drive?: string) =>
    drive ? `file:///${drive}:/` : "file:///",
  );
  const contextRegion = lineText === undefined ? undefined : { startLine: line, snippet: { text: lineText } };
  return {
    physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column }, contextRegion },
  };
}
