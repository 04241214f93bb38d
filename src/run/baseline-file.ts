// A baseline is as long as the report of a whole run, so it is read a result at a time.
import { type Json, valueAt } from "../api/json.js";
import { UsageError } from "../api/usage-error.js";
import { type Baseline, baselineOf } from "../report/baseline.js";
import { findInputs } from "../sources/find.js";
import type { Reading } from "../sources/reading.js";
import { wholeText } from "../sources/whole-text.js";

export async function readBaseline(path: string, reading: Reading): Promise<Baseline> {
  const [input] = await findInputs([path], {}, reading);
  let baseline: Baseline | undefined;
  try {
    if (input?.origin === "named") baseline = baselineIn(input.text());
  } catch (error) {
    if (!(error instanceof SyntaxError)) reading.log.unreadable(path, error);
  }
  const reason = reading.log.errors[0]?.message ?? "this is not what `kadmit check -o json` prints";
  if (!baseline) throw new UsageError(`--baseline ${path}: ${reason}`);
  return baseline;
}

function baselineIn(chunks: Iterable<string>): Baseline | undefined {
  const keys = new Set<string>();
  function take(result: string): void {
    const own = baselineOf({ results: [JSON.parse(result) as Json] });
    if (!own) throw new SyntaxError("it is no result");
    for (const key of own) keys.add(key);
  }
  const results = valueAt(JSON.parse(wholeText(withoutResults(chunks, take))) as Json, "results");
  return Array.isArray(results) && results.every((each) => each === 0) ? keys : undefined;
}

const RESULTS_KEY = /"results"\s*:\s*$/;

/** The text with a 0 in the place of each object in its `results`, which goes to `take`. */
function* withoutResults(chunks: Iterable<string>, take: (result: string) => void): Generator<string> {
  let [depth, isInText, isEscaped, isInResults] = [0, false, false, false];
  let [result, recent] = ["", ""];
  for (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at];
      if (isEscaped) isEscaped = false;
      else if (character === '"') isInText = !isInText;
      else if (isInText) isEscaped = character === "\\";
      else if (character === "{" || character === "[") {
        if (++depth === 2) isInResults = RESULTS_KEY.test(recent + chunk.slice(Math.max(0, at - 100), at));
        if (depth !== 3 || !isInResults) continue;
        yield `${chunk.slice(start, at)}0`;
        start = at;
      } else if ((character === "}" || character === "]") && depth-- === 3 && isInResults) {
        take(result + chunk.slice(start, at + 1));
        [result, start] = ["", at + 1];
      }
    }
    if (depth >= 3 && isInResults) result = wholeText([result, chunk.slice(start)]);
    else yield chunk.slice(start);
    recent = (recent + chunk).slice(-100);
  }
}
