import type { EvalReport, Evaluated } from "../authoring/evaluate.js";
import { COST_LIMIT } from "../cel/environment.js";
import { formatErrors, formatNotes } from "./notes.js";
import { inline, place, type Style } from "./style.js";

export function formatEvalReport({ results, notes, errors }: EvalReport, style: Style): string {
  return (
    results.map((each) => formatResult(each, results.length > 1, style)).join("") +
    formatNotes([...notes, ...results.flatMap((result) => result.notes)], style) +
    formatErrors(errors, style)
  );
}

function formatResult(
  { source, kind, name, text, type, error, cost }: Evaluated,
  named: boolean,
  style: Style,
): string {
  const heading = named ? `${style.bold(inline(`${kind} ${name}`))}${source ? `  ${place(source)}` : ""}\n  ` : "";
  const value = error === undefined ? inline(text ?? "") : `${style.red("error")} ${inline(error)}`;
  const spent = `cost ${cost.toLocaleString("en-US")} of ${COST_LIMIT.toLocaleString("en-US")}`;
  return `${heading}${value}\n${named ? "  " : ""}${style.dim(type ? `${type}, ${spent}` : spent)}\n`;
}
