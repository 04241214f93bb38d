import { formatSelector, matchesSelector } from "../../api/label-selector.js";
import type { KubeObject } from "../../api/manifest.js";
import { noteWith } from "../../api/notes/catalogue.js";
import type { Kind } from "../../schema/kind.js";
import type { Review } from "../plugin.js";
import { inVersion } from "./inputs.js";
import type { Binding, Policy } from "./policy-set.js";

const NO_PARAMS: readonly null[] = [null];

/** The params to evaluate the policy with, once for each, or the server's words for what is wrong with the binding. */
export function paramsFor(
  { paramKind }: Policy,
  binding: Binding,
  review: Review,
): readonly (KubeObject | null)[] | string {
  const { paramRef } = binding.spec;
  if (!paramKind || !paramRef) return NO_PARAMS;
  const { groupKind, namespaced } = paramKind;
  if (!namespaced && paramRef.namespace)
    return "paramRef.namespace must not be provided for a cluster-scoped `paramKind`";
  const namespace = namespaced ? paramRef.namespace || review.namespace : "";
  if (namespaced && namespace === "") {
    return "cannot use namespaced paramRef in policy binding that matches cluster-scoped resources";
  }

  const named = paramRef.name && review.cluster.get(groupKind, namespace, paramRef.name);
  return named ? [inVersion(named, paramKind, review)] : selected(paramKind, namespace, binding, review);
}

function selected(paramKind: Kind, namespace: string, binding: Binding, review: Review): KubeObject[] | string {
  const { cluster } = review;
  const { name, selector = {}, parameterNotFoundAction } = binding.spec.paramRef ?? {};
  const found = name
    ? []
    : cluster.list(paramKind.groupKind, namespace).filter((param) => matchesSelector(selector, param.metadata.labels));
  if (found.length > 0) return found.map((param) => inVersion(param, paramKind, review));

  const which = name ? `"${name}"` : `with labels "${formatSelector(selector)}"`;
  const message = `Binding "${binding.name}" finds no ${paramKind.kind} ${which}${namespace && ` in namespace "${namespace}"`}. If the cluster has one, supply it with -p.`;
  review.note(noteWith("param-missing", message, { unchecked: !cluster.complete }));
  return parameterNotFoundAction === "Deny"
    ? "no params found for policy binding with `Deny` parameterNotFoundAction"
    : [];
}
