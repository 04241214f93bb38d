import { createEngine } from "../admission/engine.js";
import type { Manifest } from "../api/manifest.js";
import { UsageError } from "../api/usage-error.js";
import { createEvaluator, type Evaluated } from "../authoring/evaluate.js";
import { COST_LIMIT } from "../cel/environment.js";
import { printableJson } from "../report/json.js";
import { formatErrors, formatNotes } from "../report/notes.js";
import { concealer, secretValuesOf } from "../report/secrets.js";
import { inline, place, type Style } from "../report/style.js";
import { exitCodeOf } from "./exit-code.js";
import { type ClusterFlags, engineOptionsOf } from "./flags.js";
import { ReadLog } from "./input/input.js";
import { loadManifests } from "./input/manifests.js";
import { print, styleFor } from "./output.js";

interface EvalFlags extends ClusterFlags {
  filename?: string[];
  oldObject?: string;
  params?: string;
  policies?: string[];
  showObjects?: boolean;
  output: "text" | "json";
}

export async function evaluate(expression: string, flags: EvalFlags): Promise<number> {
  const log = new ReadLog();
  const objects = await loadManifests(flags.filename ?? [], {}, log);
  const state = await loadManifests(flags.policies ?? [], {}, log);
  const oldObject = await loadOne("--old-object", flags.oldObject, log);
  const params = await loadOne("--params", flags.params, log);
  const engine = createEngine(state, { ...engineOptionsOf(flags), checked: objects });
  const evaluator = createEvaluator(expression, engine);

  const errors = [...log.errors, ...engine.errors];
  if (flags.filename && objects.length === 0 && errors.length === 0) errors.push({ message: "-f holds no manifest" });
  if (oldObject && !flags.filename) throw new UsageError("--old-object needs the new object too, under -f");
  const results = (errors.length > 0 ? [] : flags.filename ? objects : [undefined]).map((object) => {
    const secrets = flags.showObjects
      ? []
      : [object, oldObject, params].flatMap((each) => (each ? secretValuesOf(each) : []));
    return concealed(evaluator({ object, oldObject, params }), concealer(secrets));
  });

  const style = styleFor(process.stdout);
  const notes = [...log.notes, ...results.flatMap((result) => result.notes)];
  await print(
    flags.output === "json"
      ? `${printableJson({ kubeVersion: engine.kubeVersion, results, notes: log.notes, errors })}\n`
      : results.map((each) => formatResult(each, results.length > 1, style)).join("") +
          formatNotes(notes, style) +
          formatErrors(errors, style),
  );
  return exitCodeOf(
    errors,
    results.some(({ error }) => error !== undefined),
  );
}

async function loadOne(flag: string, path: string | undefined, log: ReadLog): Promise<Manifest | undefined> {
  if (path === undefined) return undefined;
  const known = log.errors.length;
  const found = await loadManifests([path], {}, log);
  if (found.length !== 1 && log.errors.length === known)
    throw new UsageError(`${flag} takes one manifest, and ${path} holds ${found.length}`);
  return found[0];
}

function concealed(result: Evaluated, conceal: (text: string) => string): Evaluated {
  const text = result.text && conceal(result.text);
  return {
    ...result,
    text,
    value: text === result.text ? result.value : undefined,
    error: result.error && conceal(result.error),
  };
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
