// From a field of what kustomize gave, back to the resource, patch or setting that has its value.
import { join } from "pathe";
import { type FieldPath, stepsOf } from "../../api/field-error.js";
import { isObject, type Json, listAt, valueAt } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import { type Locator, locate, sourceOf } from "../../manifest/source.js";
import { streamEntries } from "../../manifest/stream.js";
import { textAt } from "../fields.js";
import { nameOf } from "../render/deployed.js";
import { documentsAt, pathFrom, type Tree, textOf } from "../render/tree.js";
import { documentsIn, isInline, isRemote } from "./kustomization.js";
import { selects } from "./mending.js";
import type { Layer } from "./staging.js";

type Steps = (string | number)[];

interface Patch {
  readonly content: Json;
  readonly target: Json;
  locate(path: FieldPath): Source | undefined;
}

export class Provenance {
  private readonly resources = new Map<string, readonly Manifest[]>();
  private readonly patches = new Map<Layer, Patch[]>();

  /** Of `layers`, the innermost is first. */
  constructor(
    private readonly tree: Tree,
    private readonly top: Layer,
    private readonly layers: readonly Layer[],
    private readonly origins: ReadonlyMap<string, string | readonly Manifest[]>,
  ) {}

  /** `origin` is kustomize's annotation. Nothing is read until a place is asked for. */
  locator(manifest: Manifest, origin: string): Locator {
    const base = (): Manifest | undefined => this.baseOf(manifest, origin);
    const elsewhere = (): Source | undefined => this.generatorOf(manifest) ?? this.top.locate([]);
    return {
      source() {
        const written = base();
        return (written && sourceOf(written)) ?? elsewhere();
      },
      locate: (path, offset) => {
        const written = base();
        const steps = stepsOf(path);
        const inBase = written && counterpart(steps, manifest, written);
        const before = inBase && valueAt(written, ...inBase);
        const edited = steps.length > 0 && this.editOf(steps, manifest, written ?? manifest, before);
        return edited || (inBase && locate(written, inBase, offset)) || elsewhere();
      },
    };
  }

  private baseOf(manifest: Manifest, origin: string): Manifest | undefined {
    const path = /^repo:/m.test(origin) ? undefined : /^path: ['"]?(.*?)['"]?$/m.exec(origin)?.[1];
    if (path === undefined) return undefined;
    const alike = this.objectsOf(join(this.top.folder, path)).filter(({ kind }) => kind === manifest.kind);
    const named = alike.filter((each) => nameOf(manifest).includes(nameOf(each)));
    return named.sort((left, right) => nameOf(right).length - nameOf(left).length)[0] ?? alike[0];
  }

  private objectsOf(staged: string): readonly Manifest[] {
    const origin = this.origins.get(staged) ?? [];
    if (typeof origin !== "string") return origin;
    const file = this.tree.nameOf(origin);
    const objects =
      this.resources.get(origin) ??
      (file === undefined
        ? []
        : [...streamEntries([textOf(this.tree, origin)], { file })].flatMap(({ manifest }) => manifest ?? []));
    this.resources.set(origin, objects);
    return objects;
  }

  private generatorOf(manifest: Manifest): Source | undefined {
    const field = manifest.kind === "Secret" ? "secretGenerator" : "configMapGenerator";
    if (manifest.kind !== "Secret" && manifest.kind !== "ConfigMap") return undefined;
    for (const { fields, locate: placeOf } of this.layers.toReversed()) {
      const index = listAt(fields, field).findIndex((each) => nameOf(manifest).includes(textAt(each, "name")));
      if (index >= 0) return placeOf([field, index]);
    }
    return undefined;
  }

  /** The outermost patch or setting that gives the field the value that it has. */
  private editOf(steps: Steps, manifest: Manifest, base: Manifest, before: Json | undefined): Source | undefined {
    const value = valueAt(manifest, ...steps);
    if (value === undefined) return undefined;
    const gives = (written: Json | undefined): boolean =>
      typeof value === "object"
        ? written !== undefined && before === undefined
        : written === value || textAt(written).includes("${");

    for (const layer of this.layers.toReversed()) {
      const set = before === value ? undefined : settingOf(layer, steps, value, base);
      if (set) return set;
      for (const { content, target, locate: placeOf } of this.patchesOf(layer).toReversed()) {
        if (!selects(target, base) && !selects(target, manifest)) continue;
        const inPatch = Array.isArray(content) ? operationOn(steps, content) : counterpart(steps, manifest, content);
        const place = inPatch && gives(valueAt(content, ...inPatch)) && placeOf(inPatch);
        if (place) return place;
      }
    }
    return undefined;
  }

  private patchesOf(layer: Layer): Patch[] {
    const patches =
      this.patches.get(layer) ??
      ["patchesStrategicMerge", "patches", "patchesJson6902"].flatMap((field) =>
        listAt(layer.fields, field).flatMap((entry, i) => {
          const reference = textAt(entry, "path") || textAt(entry);
          const isFile = reference !== "" && !isInline(reference) && !isRemote(reference);
          const contents = isFile
            ? documentsAt(this.tree, pathFrom(layer.folder, reference))
            : documentsIn(textAt(entry, "patch") || reference);
          return (contents ?? []).map((content) => ({
            content,
            target: valueAt(entry, "target") ?? {
              kind: textAt(content, "kind"),
              name: textAt(content, "metadata", "name"),
            },
            locate: (path: FieldPath) => (isFile ? locate(content as object, path) : layer.locate([field, i])),
          }));
        }),
      );
    this.patches.set(layer, patches);
    return patches;
  }
}

/** The same way in another document, whose lists may have their named items in another order. */
function counterpart(steps: Steps, built: Json, other: Json): Steps {
  const found: Steps = [];
  steps.forEach((step, i) => {
    const name = typeof step === "number" ? valueAt(built, ...steps.slice(0, i + 1), "name") : undefined;
    const list = valueAt(other, ...found);
    const isNamed =
      name !== undefined && Array.isArray(list) && !list.some((item) => textAt(item, "name").includes("${"));
    found.push(isNamed ? list.findIndex((item) => isObject(item) && item.name === name) : step);
  });
  return found;
}

/** The way to the value in a JSON patch. */
function operationOn(steps: Steps, operations: readonly Json[]): Steps | undefined {
  const pointerOf = (operation: Json | undefined) =>
    textAt(operation, "path")
      .split("/")
      .slice(1)
      .map((step) => step.replaceAll("~1", "/"));
  const index = operations.findLastIndex((each) =>
    pointerOf(each).every((step, i) => step === "-" || step === String(steps[i])),
  );
  return index < 0 ? undefined : [index, "value", ...steps.slice(pointerOf(operations[index]).length)];
}

function settingOf({ fields, locate: placeOf }: Layer, steps: Steps, value: Json, base: Manifest): Source | undefined {
  const [field, test] =
    steps.at(-1) === "image"
      ? (["images", (each: Json) => setsImage(each, String(value))] as const)
      : ([
          "replicas",
          (each: Json) =>
            steps.at(-1) === "replicas" && textAt(each, "name") === nameOf(base) && valueAt(each, "count") === value,
        ] as const);
  const index = listAt(fields, field).findLastIndex(test);
  return index < 0 ? undefined : placeOf([field, index]);
}

function setsImage(setting: Json, image: string): boolean {
  const name = textAt(setting, "newName") || textAt(setting, "name");
  return (
    image.startsWith(name) && /^(?:[:@]|$)/.test(image.slice(name.length)) && image.includes(textAt(setting, "newTag"))
  );
}
