// `kubectl apply`.
import { formatPath, invalid } from "../../api/field-error.js";
import { type JsonObject, mergePatch, valueAt } from "../../api/json.js";
import type { KubeObject, Manifest } from "../../api/manifest.js";
import { invalidObject, type Refusal } from "../../api/refusal.js";
import { VERSION_PATH, versionMissing } from "../../kinds/resource-version.js";
import type { Kind } from "../../schema/kind.js";
import { recordUpdate } from "../fields/record-update.js";
import { annotated, LAST_APPLIED, lastApplied } from "../last-applied.js";
import { type Stop, staleVersion, stoppedByKubectl, stoppedByServer, type Target, type Write } from "../write.js";
import { PatchError } from "./directives.js";
import { mergeDiff } from "./merge-diff.js";
import { withoutNulls } from "./nulls.js";
import { strategicDiff } from "./strategic-diff.js";
import { applyStrategicPatch } from "./strategic-patch.js";

/** Undefined if there is nothing to send. */
export function clientSideWrite(target: Target, manifest: Manifest, manager: string): Write | Stop | undefined {
  const { kind, stored } = target;
  const wanted = annotated(manifest);
  const finish = (object: KubeObject): void => recordUpdate(target, object, manager);
  if (!stored) return { body: withoutNulls(wanted) as Manifest, manager, finish };

  const last = lastApplied(stored);
  if (!last) return stoppedByKubectl(`the stored object's annotation ${LAST_APPLIED} is not JSON`, []);
  const patch = attempt(() => patchFor(kind, last, wanted, stored));
  if (patch instanceof PatchError) return stoppedByKubectl(`no patch can be made for ${describe(patch)}`, patch.path);
  if (Object.keys(patch).length === 0) return undefined;
  const body = attempt(() => patched(kind, stored, patch));
  if (body instanceof PatchError) {
    const faults = [{ message: describe(body), path: body.path }];
    return { by: "Apply", code: 500, message: body.original ?? body.message, faults };
  }
  return (
    staleVersion(target, manifest) ??
    droppedVersion(kind, stored, patch) ?? { body, manager, finish, undecodable: undecodablePatch }
  );
}

/**
 * The same merge with no annotation added. Where kubectl would give up on a list, lists are taken whole, so that
 * there is still an object to judge.
 */
export function plainMerge(kind: Kind, last: JsonObject, manifest: Manifest, stored: KubeObject): Manifest {
  // What kubectl sends always has `annotations`, so that dropping the last of them leaves those of others.
  const to = { ...manifest, metadata: { ...manifest.metadata, annotations: manifest.metadata?.annotations ?? {} } };
  const merged = attempt(() => patched(kind, stored, patchFor(kind, last, to, stored)));
  return merged instanceof PatchError ? (mergePatch(stored, mergeDiff(last, to, stored)) as Manifest) : merged;
}

function patchFor(kind: Kind, last: JsonObject, wanted: JsonObject, stored: KubeObject): JsonObject {
  return kind.origin === "built-in"
    ? strategicDiff(kind.schema, last, wanted, stored)
    : mergeDiff(last, wanted, stored);
}

function patched(kind: Kind, stored: KubeObject, patch: JsonObject): Manifest {
  const isBuiltIn = kind.origin === "built-in";
  return (isBuiltIn ? applyStrategicPatch(kind.schema, stored, patch) : mergePatch(stored, patch)) as Manifest;
}

function attempt<T>(work: () => T): T | PatchError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PatchError) return error;
    throw error;
  }
}

const describe = ({ path, message }: PatchError): string => `${formatPath(path)}: ${message}`;

/** Kubernetes oddity: once a manifest with a `resourceVersion` was applied, one without it removes the field. */
function droppedVersion(kind: Kind, stored: KubeObject, patch: JsonObject): Stop | undefined {
  if (valueAt(patch, ...VERSION_PATH) !== null) return undefined;
  const refusal = versionMissing(kind, stored.metadata.name ?? "");
  return refusal && stoppedByServer(refusal, VERSION_PATH);
}

/** The server blames the patch as a whole. It also prints the patch, which is left out here: it may hold secrets. */
function undecodablePatch({ message, causes = [] }: Refusal): Refusal {
  const strict = /strict decoding error: .*/s.exec(message)?.[0];
  const detail = strict ?? causes.map(({ path, detail }) => `${formatPath(path)} ${detail}`).join("; ");
  return { ...invalidObject({ group: "", kind: "" }, "", [invalid(["patch"], undefined, detail)]), causes };
}
