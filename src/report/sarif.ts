import type { Source } from "../api/manifest.js";
import { type Case, type CaseWriter, isInFile, type Problem, standalone, type Tool } from "./cases.js";
import { printableJson } from "./json.js";

const HEAD = '{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"results":[';

/** SARIF 2.1.0, for code scanning. Results stream, and the rules that they named follow them. */
export function createSarifWriter({ version }: Tool): CaseWriter {
  const rules = new Set<string>();
  const notifications: object[] = [];
  let successful = true;
  let started = false;
  return {
    add(judged) {
      let text = "";
      if (judged.unjudged === "broken") successful = false;
      for (const problem of judged.problems) {
        const result = resultOf(judged, problem);
        // Code scanning turns down a whole file for one result that has no place.
        if (!result) notifications.push({ level: problem.level, message: messageOf(standalone(judged, problem)) });
        else {
          rules.add(problem.rule);
          text += `${started ? "," : HEAD}\n${printableJson(result)}`;
          started = true;
        }
      }
      return text;
    },
    end() {
      const driver = {
        name: "kadmit",
        version,
        rules: [...rules].map((id) => ({ id, shortDescription: { text: id } })),
      };
      const invocations = [{ executionSuccessful: successful, toolExecutionNotifications: notifications }];
      const rest = printableJson({ tool: { driver }, columnKind: "utf16CodeUnits", invocations });
      return `${started ? "" : HEAD}\n],${rest.slice(1)}]}\n`;
    },
  };
}

function resultOf(judged: Case, problem: Problem): object | undefined {
  const { related } = problem;
  const own = problem.source ?? judged.source;
  // What came through a pipe is in no file of the repository, so it is shown at the policy.
  const source = [own, related?.source].find(isInFile) ?? own;
  if (!source) return undefined;
  return {
    ruleId: problem.rule,
    level: problem.level,
    message: messageOf(standalone(judged, problem)),
    locations: [{ ...locationOf(source), logicalLocations: [{ fullyQualifiedName: judged.name }] }],
    relatedLocations: related && [{ id: 1, ...locationOf(related.source), message: messageOf(related.message) }],
  };
}

/** In a SARIF message, `[text](target)` is a link. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]") };
}

function locationOf({ file, line, column }: Source): object {
  const path = file
    .replace(/\p{Cs}/gu, "\uFFFD")
    .split(/[\\/]/)
    .map(encodeURIComponent)
    .join("/");
  const uri = path.replace(/^(?:\/|([A-Za-z])%3A\/)/, (_, drive?: string) =>
    drive ? `file:///${drive}:/` : "file:///",
  );
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column } } };
}
