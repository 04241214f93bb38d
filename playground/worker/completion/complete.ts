import type { MatchResources } from "../../../src/api/generated/policy.js";
import { isObject, valueAt } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import { scenariosFor } from "../../../src/authoring/lint/targets.js";
import type { Environment } from "../../../src/cel/environment.js";
import { type CelType, DYN, objectType } from "../../../src/cel/types.js";
import { streamEntries } from "../../../src/manifest/stream.js";
import { environmentFor } from "../../../src/policy/environment.js";
import { parseRelease, type Release } from "../../../src/releases/release.js";
import { type Catalog, createCatalog } from "../../../src/schema/catalog.js";
import { policyTypeOf } from "../../../src/schema/cel-type.js";
import type { Kind } from "../../../src/schema/kind.js";
import { fieldSchema, type Schema } from "../../../src/schema/schema.js";
import { CEL_KEYS } from "../../state/cel-keys.js";
import type { Workspace } from "../../state/workspace.js";
import { subjectsOf } from "../evaluate.js";
import { manifestsOf, textAt } from "../run.js";
import { celOptions, typeOf } from "./cel.js";
import { ITEM, placeAfter } from "./place.js";

export interface Cursor {
  readonly language: "yaml" | "cel";
  readonly text: string;
  readonly offset: number;
}

/** As CodeMirror takes it. */
export interface Option {
  readonly label: string;
  readonly type: "property" | "variable" | "function" | "method" | "constant";
  readonly detail?: string;
  readonly apply?: string;
  readonly boost?: number;
}

export interface Completions {
  /** Where the word starts that an option takes the place of. */
  readonly from: number;
  readonly options: readonly Option[];
}

export function complete(workspace: Workspace, { language, text, offset }: Cursor): Completions {
  const release = parseRelease(workspace.kubeVersion || undefined);
  const crds = manifestsOf(workspace, "policies", "manifests").filter(
    ({ kind }) => kind === "CustomResourceDefinition",
  );
  const catalog = createCatalog(release, crds);
  const typed = text.slice(0, offset);
  const replacing = (word: RegExp, options: readonly Option[]): Completions => ({
    from: offset - (word.exec(typed.slice(-200))?.[0].length ?? 0),
    options: options.filter(({ label }, i) => options.findIndex((each) => each.label === label) === i),
  });

  if (language === "cel") {
    const { object, params } = subjectsOf(workspace);
    const kindOf = (manifest?: Manifest) => manifest && catalog.find(manifest.apiVersion, manifest.kind);
    return replacing(/\w*$/, celOptions(typed, environmentOf(release, kindOf(object), kindOf(params))));
  }

  const before = typed.split(/^---.*\n/m).at(-1) ?? "";
  const document = before + text.slice(offset).split(/^---/m, 1)[0];
  const { path, value } = placeAfter(before);
  if (value !== undefined && CEL_KEYS.includes(path.at(-1) ?? ""))
    return replacing(/\w*$/, celOptions(value, policyEnvironment(document, release, catalog)));
  const [apiVersion = "", kind = ""] = ["apiVersion", "kind"].map(
    (key) => new RegExp(`^${key}: *["']?([\\w./-]+)`, "m").exec(document)?.[1],
  );
  const root = catalog.find(apiVersion, kind)?.schema;
  const schema = path.reduce(
    (parent, step) => parent && (step === ITEM ? parent.items : fieldSchema(parent, step)),
    root,
  );
  if (value === undefined) return replacing(/[\w./-]*$/, keyOptions(schema, path.length === 0));

  const kinds = catalog.kinds();
  const having = (some: Kind[]) => (some.length > 0 ? some : kinds);
  const values =
    path.join() === "kind"
      ? having(kinds.filter((each) => each.apiVersion === apiVersion)).map((each) => each.kind)
      : path.join() === "apiVersion"
        ? having(kinds.filter((each) => each.kind === kind)).map((each) => each.apiVersion)
        : valuesOf(schema);
  return replacing(
    /[\w./-]*$/,
    values.map((label) => ({ label, type: "constant" })),
  );
}

function keyOptions(schema: Schema | undefined, isTop: boolean): Option[] {
  const names = schema?.properties?.keys() ?? (isTop ? ["apiVersion", "kind", "metadata"] : []);
  return [...names].map((label) => {
    const type = schema?.properties?.get(label)?.type ?? "";
    return { label, type: "property", detail: type, apply: /object|array/.test(type) ? `${label}:` : `${label}: ` };
  });
}

function valuesOf(schema: Schema | undefined): string[] {
  const allowed = schema?.source?.enum;
  return Array.isArray(allowed) ? allowed.map(String) : schema?.type === "boolean" ? ["true", "false"] : [];
}

function environmentOf(release: Release, object: Kind | undefined, params: Kind | undefined): Environment {
  const typeFor = (kind: Kind | undefined) => (kind ? policyTypeOf(kind.schema, kind.kind) : DYN);
  const variables = { object: typeFor(object), oldObject: typeFor(object), params: typeFor(params) };
  return environmentFor("jsonPatch", true, { release }).extend({ variables });
}

/** `object` is the first kind that the policy matches. */
function policyEnvironment(document: string, release: Release, catalog: Catalog): Environment {
  const [{ manifest: policy } = { manifest: undefined }] = streamEntries([document], { file: "" });
  if (!policy) return environmentOf(release, undefined, undefined);
  const rules = valueAt(policy, "spec", "matchConstraints", "resourceRules");
  const isRule = (rule: unknown) =>
    isObject(rule) && Object.entries(rule).every(([key, list]) => key === "scope" || isTexts(list));
  const resourceRules = (Array.isArray(rules) ? rules.filter(isRule) : []) as MatchResources["resourceRules"];
  const [scenario] = resourceRules?.length ? scenariosFor({ resourceRules }, [], catalog) : [];
  const paramKind = (key: string) => textAt(policy, "spec", "paramKind", key);

  const types = new Map<string, CelType>();
  const environment = environmentOf(
    release,
    scenario?.kind,
    catalog.find(paramKind("apiVersion"), paramKind("kind")),
  ).extend({
    variables: { variables: objectType("variables", types) },
  });
  const declared = valueAt(policy, "spec", "variables");
  for (const { name, expression } of Array.isArray(declared) ? declared.filter(isObject) : [])
    if (typeof name === "string") types.set(name, typeOf(String(expression), environment));
  return environment;
}

function isTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
