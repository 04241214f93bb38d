// Apply, let others change the object, and apply again.
import { isObject, type Json, type JsonObject } from "../../../src/api/json.js";
import type { Change, Sequence } from "../../../tools/apply/case.js";
import { Choices } from "./choices.js";
import { manifestOf } from "./subjects.js";

/** Some of a manifest's fields. Lists and their items' keys are kept, so that it still names what it changes. */
function partOf(value: Json | undefined, c: Choices, removes: boolean): Json | undefined {
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, item]): [string, Json | undefined][] => {
    if (removes && c.chance(`${key} removed`, 0.05)) return [[key, null]];
    return c.chance(key, isObject(item) ? 0.8 : 0.5) ? [[key, partOf(item, c.at(key), removes)]] : [];
  });
  return Object.fromEntries(entries);
}

function changeOf(name: string, base: Choices, manager: string): Change {
  const c = base.at(manager);
  const { apiVersion, kind, metadata, ...content } = manifestOf(name, base, base.revised(manager, 0.25));
  if (kind === "Deployment" && c.chance("scales", 0.2))
    return { manager, subresource: "scale", patch: { spec: { replicas: c.one("to", 2, 5) } } };
  if (kind === "Shelf" && c.chance("reports", 0.15))
    return { manager, subresource: "status", patch: { status: { state: "empty" } } };
  const type = c.one("type", "merge", "apply", kind === "Shelf" ? "merge" : "strategic");
  const { name: _, namespace, ...rest } = metadata ?? {};
  return { manager, type, patch: partOf({ metadata: rest, ...content }, c, type !== "apply") as JsonObject };
}

export function sequenceOf(name: string, seed: number): Sequence {
  const c = new Choices(`${seed} ${name}`);
  const manifest = manifestOf(name, c, c.revised("second", c.one("drift", 0, 0.05, 0.15, 0.3, 0.6)));
  if (c.chance("new", 0.05)) return { name, manifest };
  const managers = c.one<string[]>("managers", [], ["tuner"], ["tuner"], ["tuner"], ["tuner", "editor"]);
  return {
    name,
    earlier: manifestOf(name, c, c),
    earlierMode: c.chance("switches", 0.2) ? c.one("from", "client", "client", "server", "replace") : undefined,
    changes: managers.length > 0 ? managers.map((manager) => changeOf(name, c, manager)) : undefined,
    manifest,
    fieldManager: c.chance("named", 0.2) ? "pipeline" : undefined,
    forceConflicts: c.chance("forced", 0.5) || undefined,
  };
}
