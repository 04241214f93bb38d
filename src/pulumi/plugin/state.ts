import { cloneJson, isObject, type JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Steps } from "../unknowns.js";
import { LAST_APPLIED } from "./annotations.js";
import { conceal, reveal } from "./secrets.js";

/** Raise it with any change that an older release would misread, and keep reading every earlier one. */
const STATE_VERSION = 1;

/** What a resource's outputs hold. The engine keeps its inputs. */
export interface State {
  /** The object as last seen. */
  readonly object: KubeObject;
  /** Absent until this resource has applied something, as after an import. */
  readonly fieldManager?: string;
}

export function writeState({ object, fieldManager }: State, secrets: readonly Steps[]): JsonObject {
  const stored = cloneJson(object);
  if (secrets.length > 0 && isObject(stored.metadata)) {
    // Both repeat parts of the object. To hide them would make all of `metadata` secret in the program.
    delete stored.metadata.managedFields;
    delete stored.metadata.annotations?.[LAST_APPLIED];
  }
  return conceal({ ...stored, __kadmit: { version: STATE_VERSION, fieldManager } }, secrets);
}

/** Also opens what @pulumi/kubernetes wrote, so that a resource that moves over keeps its field manager. */
export function readState(outputs: JsonObject): State {
  const { __kadmit: ours, __fieldManager, __inputs, __initialApiVersion, ...object } = reveal(outputs);
  if (isObject(ours) && ours.version !== STATE_VERSION) {
    throw new Error(`this resource's state has format ${String(ours.version)}, from a newer kadmit; upgrade kadmit`);
  }
  const fieldManager = isObject(ours) ? ours.fieldManager : __fieldManager;
  return {
    object: { metadata: {}, ...object } as KubeObject,
    fieldManager: typeof fieldManager === "string" ? fieldManager : undefined,
  };
}

export function idOf({ metadata }: KubeObject): string {
  return metadata.namespace ? `${metadata.namespace}/${metadata.name}` : (metadata.name ?? "");
}

export function parseId(id: string): { namespace?: string; name: string } {
  const slash = id.indexOf("/");
  return slash < 0 ? { name: id } : { namespace: id.slice(0, slash), name: id.slice(slash + 1) };
}

/** The inputs of a program that would describe `live`. */
export function inputsOf(live: KubeObject): KubeObject {
  const { name, namespace, labels, annotations, finalizers, ownerReferences } = live.metadata;
  const { [LAST_APPLIED]: _, ...kept } = annotations ?? {};
  const metadata = { name, namespace, labels, finalizers, ownerReferences };
  return cloneJson({
    apiVersion: live.apiVersion,
    kind: live.kind,
    metadata: { ...metadata, annotations: Object.keys(kept).length > 0 ? kept : undefined },
    spec: live.spec,
  });
}
