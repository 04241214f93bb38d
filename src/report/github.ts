import { type Case, type CaseWriter, isInFile, type Problem, standalone } from "./cases.js";
import { Ranking } from "./ranking.js";
import { place, printable } from "./style.js";

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;

/** GitHub keeps this many annotations of a level from one step, and drops the rest without a word. */
const SHOWN = 10;

/** GitHub Actions' workflow commands, which become annotations on a pull request. The most important come first. */
export function createGithubWriter(): CaseWriter {
  const ranking = new Ranking();
  return {
    add(judged) {
      ranking.add(judged);
      return "";
    },
    end() {
      const ranked = ranking.sorted();
      const errors = ranked.filter(({ problem }) => problem.level === "error").length;
      const rest = errors > SHOWN ? `GitHub shows ${SHOWN} of these ${errors} errors as annotations.\n` : "";
      return ranked.map(({ judged, problem }) => annotation(judged, problem)).join("") + rest;
    },
  };
}

function annotation(judged: Case, problem: Problem): string {
  const source = problem.source ?? judged.source;
  const position = isInFile(source) ? { file: source.file, line: source.line, col: source.column } : {};
  const properties = Object.entries({ ...position, title: problem.rule })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encode(String(value), /[%\n:,]/g)}`);
  const lines = [standalone(judged, problem)];
  if (source && !isInFile(source)) lines.push(`at ${place(source)}`);
  if (problem.related) lines.push(`${problem.related.message} at ${place(problem.related.source)}`);
  return `::${COMMANDS[problem.level]} ${properties.join(",")}::${encode(lines.join("\n"), /[%\n]/g)}\n`;
}

function encode(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent);
}
