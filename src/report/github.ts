import { type Case, type CaseWriter, isInFile, type Problem, standalone } from "./cases.js";
import { place, printable } from "./style.js";

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;

/** GitHub Actions' workflow commands, which become annotations on a pull request. */
export function createGithubWriter(): CaseWriter {
  return {
    add: (judged) => judged.problems.map((problem) => annotation(judged, problem)).join(""),
    end: () => "",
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
