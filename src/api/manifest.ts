import type { ObjectMeta } from "./generated/built-in.js";
import type { JsonObject } from "./json.js";

/** A Kubernetes object of any kind. */
export type Manifest = JsonObject & { apiVersion: string; kind: string; metadata?: ObjectMeta };

/** An object after decoding: it fits its schema, and it always has metadata. */
export type KubeObject = Manifest & { metadata: ObjectMeta };

/** A place in a user's file. Lines and columns count from 1. */
export interface Source {
  file: string;
  line: number;
  column?: number;
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

export function versionOf(apiVersion: string): string {
  return apiVersion.slice(apiVersion.indexOf("/") + 1);
}

export function apiVersionOf(group: string, version: string): string {
  return group === "" ? version : `${group}/${version}`;
}

/** A kind or resource with its group, as the server prints it: `Pod`, `Deployment.apps`, `deployments.apps`. */
export function qualified(name: string, group: string): string {
  return group === "" ? name : `${name}.${group}`;
}

export function groupKindOf({ apiVersion, kind }: Pick<Manifest, "apiVersion" | "kind">): string {
  return qualified(kind, groupOf(apiVersion));
}

export function isAdmissionReview({ apiVersion, kind }: Manifest): boolean {
  return kind === "AdmissionReview" && groupOf(apiVersion) === "admission.k8s.io";
}
