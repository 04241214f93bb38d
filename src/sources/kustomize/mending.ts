// Which faults of a resource a kustomization could mend, told without building it.
import { type FieldPath, stepsOf } from "../../api/field-error.js";
import { isObject, type Json, type JsonObject, listAt, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { isOn, leavesOf, textAt, textsAt } from "../fields.js";
import { documentsIn } from "./kustomization.js";
import type { Overlay } from "./uses.js";

/** The way to a field, without the positions in lists. */
type Route = readonly string[];

/** Fields that are validated against each other, so that a change of one can mend a fault of another. */
const RELATED: readonly (readonly string[])[] = [
  ["selector", "labels", "manualSelector"],
  ["volumeMounts", "volumeDevices", "volumes", "volumeClaimTemplates"],
  ["requests", "limits"],
  ["type", "clusterIP", "nodePort", "externalName", "externalTrafficPolicy", "rollingUpdate"],
  ["minReplicas", "maxReplicas"],
  ["minAvailable", "maxUnavailable"],
  ["value", "valueFrom"],
  ["data", "stringData"],
  ["rules", "defaultBackend"],
];

/** What the configuration of each of kustomize's own plugins amounts to, as the fields of a kustomization. */
const AS_FIELDS = new Map<string, (plugin: JsonObject) => JsonObject>([
  ["PatchTransformer", (plugin) => ({ patches: [plugin] })],
  ["PatchJson6902Transformer", (plugin) => ({ patches: [{ ...plugin, patch: plugin.jsonOp }] })],
  [
    "PatchStrategicMergeTransformer",
    (plugin) => ({ patchesStrategicMerge: plugin.paths, patches: [{ patch: plugin.patches }] }),
  ],
  ["NamespaceTransformer", () => ({ namespace: "set" })],
  ["LabelTransformer", (plugin) => ({ commonLabels: plugin.labels })],
  ["PrefixSuffixTransformer", (plugin) => ({ namePrefix: plugin.prefix, nameSuffix: plugin.suffix })],
  ["PrefixTransformer", (plugin) => ({ namePrefix: plugin.prefix })],
  ["SuffixTransformer", (plugin) => ({ nameSuffix: plugin.suffix })],
  ["ReplicaCountTransformer", (plugin) => ({ replicas: [plugin.replica ?? {}] })],
  ["ReplacementTransformer", (plugin) => ({ replacements: plugin.replacements })],
  ["AnnotationsTransformer", () => ({})],
  ["ImageTagTransformer", () => ({})],
  ["ConfigMapGenerator", () => ({})],
  ["SecretGenerator", () => ({})],
]);

export type Mender = Pick<Overlay, "fields" | "plugins" | "read">;

export function couldMend({ fields, plugins, read }: Mender, document: Manifest, path: FieldPath): boolean {
  const configured = plugins.map((plugin) => isObject(plugin) && AS_FIELDS.get(textAt(plugin, "kind"))?.(plugin));
  // A transformer that is not known, or was not read, can do anything.
  if (listAt(fields, "transformers").length > 0 && (plugins.length === 0 || !configured.every(Boolean))) return true;
  const fault = routeOf(path);
  const value = valueAt(document, ...stepsOf(path));
  return [fields, ...configured].some(
    (each) =>
      each &&
      (transforms(each, document, fault, textAt(value)) ||
        [...patched(each, document, read), ...replaced(each, document, read)].some((route) => bearsOn(route, fault))),
  );
}

function routeOf(path: FieldPath): Route {
  return stepsOf(path).filter((step) => typeof step === "string");
}

function transforms(fields: JsonObject, { kind, metadata }: Manifest, fault: Route, value: string): boolean {
  const field = fault.join(".");
  // The server copies a Namespace's name into a label.
  const isName =
    field === "metadata.name" || (field.startsWith("metadata.labels") && /^\W|^_|_$/.test(String(metadata?.name)));
  if (fields.namespace && (field.endsWith(".namespace") || (kind === "Namespace" && isName))) return true;
  // An affix can mend only the ends of a name.
  if (/name$/i.test(field) && /^[a-z\d.-]+$/.test(value)) {
    if ((fields.namePrefix && /^[-.\d]/.test(value)) || (fields.nameSuffix && /[-.]$/.test(value))) return true;
  }
  if (/\.selector$|\.selector\.matchLabels$|template\.metadata\.labels$/.test(field)) {
    const reaches = (labels: Json) => isOn(labels, "includeSelectors") || isOn(labels, "includeTemplates");
    if (fields.commonLabels || listAt(fields, "labels").some(reaches)) return true;
  }
  return (
    (field === "spec.replicas" && listAt(fields, "replicas").length > 0) ||
    (value.includes("$(") && listAt(fields, "vars").length > 0)
  );
}

/** A name with a pattern's characters, or one that an overlay between may have added to, is taken to match. */
export function selects(target: Json | undefined, { kind, metadata }: Manifest): boolean {
  const fits = (wanted: string, actual: string) => wanted === "" || /[^\w-]/.test(wanted) || wanted.includes(actual);
  return fits(textAt(target, "kind"), kind) && fits(textAt(target, "name"), textAt(metadata as Json, "name"));
}

function patched(fields: JsonObject, document: Manifest, read: (entry: string) => Json[]): Route[] {
  const entries = ["patches", "patchesStrategicMerge", "patchesJson6902"].flatMap((field) => listAt(fields, field));
  return entries.flatMap((entry) => {
    const [inline, target] = [textAt(entry, "patch"), valueAt(entry, "target")];
    const patches = inline ? (documentsIn(inline) ?? []) : read(textAt(entry, "path") || textAt(entry));
    return patches
      .filter((patch) =>
        selects(target ?? { kind: textAt(patch, "kind"), name: textAt(patch, "metadata", "name") }, document),
      )
      .flatMap((patch) => (Array.isArray(patch) ? patch.flatMap(operated) : merged(patch)));
  });
}

function operated(operation: Json): Route[] {
  const steps = textAt(operation, "path").split("/").slice(1);
  const route = steps.filter((step) => !/^(?:\d+|-)$/.test(step)).map((step) => step.replaceAll("~1", "/"));
  return steps.at(-1) === "-" ? merged(valueAt(operation, "value") ?? {}).map((rest) => [...route, ...rest]) : [route];
}

function merged(patch: Json): Route[] {
  return [...leavesOf(patch)]
    .map(([path]) => routeOf(path))
    .filter((route) => !/^(?:apiVersion|kind|metadata\.name(?:space)?)$/.test(route.join(".")))
    .map((route) => (route.at(-1) === "$patch" ? route.slice(0, -1) : route));
}

function replaced(fields: JsonObject, document: Manifest, read: (entry: string) => Json[]): Route[] {
  return listAt(fields, "replacements")
    .flatMap((entry) => (textAt(entry, "path") ? read(textAt(entry, "path")).flat() : [entry]))
    .flatMap((replacement) => listAt(replacement, "targets"))
    .filter((target) => selects(valueAt(target, "select"), document))
    .flatMap((target) => (valueAt(target, "fieldPaths") ? textsAt(target, "fieldPaths") : ["metadata.name"]))
    .map((path) => path.split(/\.?\[[^\]]*\]|\./).filter((step) => !/^(?:\d*|\*)$/.test(step)));
}

function bearsOn(change: Route, fault: Route): boolean {
  const isWithin = change.every((step, i) => i >= fault.length || step === fault[i]);
  const has = (route: Route, group: readonly string[]) => route.some((step) => group.includes(step));
  return isWithin || (change[0] !== "metadata" && RELATED.some((group) => has(change, group) && has(fault, group)));
}
