import { isObject, type Json, type JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { UNKNOWN } from "../unknowns.js";

/** A resource as admission would see it, with `UNKNOWN` for each unknown value; or why there is nothing to see. */
export type Subject =
  | { readonly manifest: Manifest; readonly obstacle?: undefined }
  | { readonly manifest?: undefined; readonly obstacle: string };

/** Undefined for a resource that is no Kubernetes object, such as a component that groups some. */
export function subjectOf(token: string, props: object): Subject | undefined {
  if (!/^(kubernetes|kadmit):/.test(token)) return undefined;
  if (token === "kubernetes:helm.sh/v3:Release")
    return { obstacle: "Helm creates a Release's objects outside the stack" };
  const properties = Object.entries(copyOf(props) as JsonObject).filter(([key]) => !key.startsWith("__"));
  const object = Object.fromEntries(properties);
  if (typeof object.apiVersion !== "string" || typeof object.kind !== "string") return undefined;
  if (token.endsWith(`:${object.kind}Patch`)) return { obstacle: "a Patch states only part of its object" };
  if (object.apiVersion === UNKNOWN || object.kind === UNKNOWN || object.metadata === UNKNOWN) {
    return { obstacle: "its identity is not known until the update runs" };
  }
  return { manifest: object as Manifest };
}

function copyOf(value: unknown): Json {
  if (Array.isArray(value)) return Array.from(value.keys(), (index) => copyOf(read(value, index)));
  if (!isObject(value)) return (value ?? null) as Json;
  // @pulumi/kubernetes spells the x-kubernetes-* keys of a CRD with underscores.
  const restored = (key: string) => (key.startsWith("x_kubernetes_") ? key.replaceAll("_", "-") : key);
  return Object.fromEntries(Object.keys(value).map((key) => [restored(key), copyOf(read(value, key))]));
}

/** The SDK's proxy throws when an unknown is read. */
function read(container: object, key: string | number): unknown {
  try {
    return Reflect.get(container, key);
  } catch (error) {
    if (error instanceof Error && "unknownTypeSentinel" in error) return UNKNOWN;
    throw error;
  }
}
