// Filling in an ApplicationSet's templates. Helm evaluates Go's, since it has the same language and nearly the same
// functions, and like Argo CD none that reads the environment or the network.
import { getKey, isObject, type Json, type JsonObject, stringifyJson, valueAt } from "../../api/json.js";
import { MIB } from "../../manifest/limits.js";
import { textAt } from "../fields.js";
import { RenderFault, Unseen } from "../render/failures.js";
import type { Tools } from "../render/tools.js";
import { decoded } from "../render/tree.js";
import { MAX_FILE_LENGTH } from "../whole-text.js";

export interface Dialect {
  readonly isGo: boolean;
  /** A parameter that is missing is an error. */
  readonly isStrict: boolean;
  readonly tools: Tools;
}

const NO_VALUE = "<no value>";
const PLAIN_FIELD = /\{\{\s*((?:\.\w+)+)\s*\}\}/g;

/** Counts a text towards the limit, and gives it back. */
type Charge = (text: string, times?: number) => string;

/** A copy of `template` for each set of parameters. Every text in it, and every key, is a template of its own. */
export async function fill(template: Json, sets: readonly JsonObject[], dialect: Dialect): Promise<Json[]> {
  const texts = new Set<string>();
  mapTexts(template, (text) => {
    if (text.includes("{{")) texts.add(text);
    return text;
  });
  let length = 0;
  const charged: Charge = (text, times = 1) => {
    if ((length += text.length * times) <= MAX_FILE_LENGTH) return text;
    throw new RenderFault(`its templates give more than the limit of ${MAX_FILE_LENGTH / MIB} MiB`);
  };
  charged(stringifyJson(template), sets.length);
  const hard = dialect.isGo ? [...texts].filter((text) => !sets.every((set) => isPlain(text, set))) : [];
  const evaluated = hard.length > 0 ? await evaluate(hard, sets, dialect) : [];
  const columns = new Map(hard.map((text, column) => [text, column]));
  const simply = dialect.isGo ? plainFields : flatFields;
  return sets.map((set, i) =>
    mapTexts(template, (text) =>
      texts.has(text) ? (evaluated[i]?.[columns.get(text) ?? -1] ?? simply(text, set, charged)) : text,
    ),
  );
}

function mapTexts(value: Json, change: (text: string) => string): Json {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [change(key), mapTexts(child ?? null, change)]),
  );
}

/** A parameter that is missing stays as it is written. */
function flatFields(text: string, parameters: JsonObject, charged: Charge): string {
  return replaceActions(text, (written) => {
    const value = getKey(parameters, written.slice(2, -2).trim());
    return typeof value === "string" ? charged(value) : written;
  });
}

/** Braces that are never closed would make the search start anew at each. */
function replaceActions(text: string, change: (action: string) => string): string {
  const end = text.lastIndexOf("}}") + 2;
  return text.slice(0, end).replace(/\{\{.*?\}\}/gs, change) + text.slice(end);
}

const fieldOf = (parameters: JsonObject, path: string) => valueAt(parameters, ...path.split(".").slice(1));

/** It does no more than name texts. */
function isPlain(text: string, parameters: JsonObject): boolean {
  return (
    !text.replace(PLAIN_FIELD, "").includes("{{") &&
    [...text.matchAll(PLAIN_FIELD)].every(([, path = ""]) => typeof fieldOf(parameters, path) === "string")
  );
}

function plainFields(text: string, parameters: JsonObject, charged: Charge): string {
  return text.replace(PLAIN_FIELD, (_, path) => charged(String(fieldOf(parameters, path))));
}

const CHART = {
  "chart/Chart.yaml": "{apiVersion: v2, name: set, version: 1.0.0}",
  "chart/templates/_normalize": `{{ regexReplaceAll "^[-.]+|[-.]+$" (regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253) "" }}`,
  "chart/templates/filled.yaml": `{{- $in := .Files.Get "in.json" | fromJson }}{{ $all := list }}
{{- range $set := $in.sets }}{{ $texts := list }}
{{- range $name := $in.names }}{{ $texts = append $texts (include $name (deepCopy $set)) }}{{ end }}
{{- $all = append $all $texts }}{{ end }}
{{- dict "apiVersion" "v1" "kind" "Filled" "texts" $all | toJson }}`,
};

async function evaluate(
  texts: readonly string[],
  sets: readonly JsonObject[],
  { isStrict, tools }: Dialect,
): Promise<string[][]> {
  const files = new Map<string, string>(Object.entries(CHART));
  for (const [i, text] of texts.entries()) files.set(`chart/templates/_${i}`, withOwnFunctions(text, files));
  files.set("chart/in.json", stringifyJson({ sets, names: texts.map((_, i) => `set/templates/_${i}`) }));
  const output = await tools
    .helm({ args: ["template", "set", { file: "chart" }, "--enable-dns=false"], files })
    .catch((error: unknown) => {
      // Helm stops at a field of what is missing, where Go by default goes on.
      if (isStrict || !(error instanceof RenderFault) || !/nil pointer|wrong type|invalid value/.test(error.message))
        throw error;
      throw new Unseen(`A template reads a parameter that is missing, and could not be evaluated: ${error.message}`);
    });
  const [filled] = tools.objectsIn(decoded(output).replace(/^---\n.*\n/, ""), "what its templates give");
  return sets.map((_, row) =>
    texts.map((text, column) => {
      const result = textAt(valueAt(filled, "texts", row, column));
      // Labels and annotations are maps of texts to Argo CD, so one that is missing is empty.
      if (/\bindex\s+\.metadata\b/.test(text)) return result.replaceAll(NO_VALUE, "");
      if (isStrict && result.includes(NO_VALUE)) throw new RenderFault(`a parameter is missing in ${text}`);
      return result;
    }),
  );
}

/** Turns calls of the two functions that Helm lacks into those of templates, which it adds to `files`. */
function withOwnFunctions(text: string, files: Map<string, string>): string {
  const call = /"(?:[^"\\]|\\.)*"|`[^`]*`|(?<![\w.$])(?:normalize|slugify(?: +(\d+))?(?: +(true|false))?)\b/g;
  function replace(written: string, length = "50", isSmart = "true"): string {
    if (/^["`]/.test(written)) return written;
    const name = written === "normalize" ? "_normalize" : `_slugify-${length}-${isSmart}`;
    if (name !== "_normalize") files.set(`chart/templates/${name}`, slugify(Number(length), isSmart === "true"));
    return `include "set/templates/${name}"`;
  }
  return replaceActions(text, (action) => action.replace(call, replace));
}

/** The smart way cuts a name that is too long at a word's end. */
function slugify(length: number, isSmart: boolean): string {
  const cut = isSmart
    ? `(regexFind "^.{1,${Math.max(1, length)}}(-|$)" $slug | default ($slug | trunc ${length}))`
    : `($slug | trunc ${length})`;
  return `{{ $slug := regexReplaceAll "[^a-z0-9]+" (lower .) "-" | trimAll "-" }}{{ ${cut} | trimAll "-" }}`;
}
