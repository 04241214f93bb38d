// The `match` and `exclude` of a ClusterPolicy's rule, and the `match` of its exceptions.
import type { FieldPath } from "../../../api/field-error.js";
import type { LabelSelector } from "../../../api/generated/built-in.js";
import type { Json } from "../../../api/json.js";
import { type Labels, matchesSelector } from "../../../api/label-selector.js";
import type { UserInfo } from "../../../api/request.js";
import type { Kind } from "../../../schema/kind.js";
import type { Review } from "../../plugin.js";
import { SELECTOR, shaped } from "../shape.js";
import { matchesAny, matchesWildcard } from "../wildcard.js";

interface Resources {
  kinds?: string[];
  name?: string;
  names?: string[];
  namespaces?: string[];
  operations?: string[];
  annotations?: Labels;
  selector?: LabelSelector;
  namespaceSelector?: LabelSelector;
}

export interface Filter {
  resources?: Resources;
  subjects?: { kind?: string; name?: string; namespace?: string }[];
  roles?: string[];
  clusterRoles?: string[];
}

export interface Criteria {
  readonly filters: readonly Filter[];
  readonly needsAll: boolean;
}

const FILTER = {
  resources: {
    kinds: ["text"],
    name: "text",
    names: ["text"],
    namespaces: ["text"],
    operations: ["text"],
    annotations: "texts",
    selector: SELECTOR,
    namespaceSelector: SELECTOR,
  },
  subjects: [{ kind: "text", name: "text", namespace: "text" }],
  roles: ["text"],
  clusterRoles: ["text"],
} as const;

export function criteriaOf(value: Json | undefined, path: FieldPath): Criteria {
  const { any, all, ...only } = shaped(value, { ...FILTER, any: [FILTER], all: [FILTER] }, path);
  const filters = (any?.length ? any : all?.length ? all : [only]) as Filter[];
  const saysSomething = ({ resources = {}, ...users }: Filter) => Object.keys({ ...resources, ...users }).length > 0;
  return { filters: filters.filter(saysSomething), needsAll: !any?.length };
}

const VERSION = /^(?:v\d+(?:(?:alpha|beta)\d+)?|\*)$/;

/** From such forms as `Pod`, `Pod/exec`, `v1/Pod` and `apps/v1/Deployment.scale`. */
export function parseKind(selector: string): [group: string, version: string, kind: string, subresource: string] {
  const steps = selector.split("/");
  const parts = [...steps.slice(0, -1), ...(steps.at(-1) ?? "").split(".")];
  const [first = "", second = ""] = parts;
  const isKindFirst =
    parts.length === 1 ||
    (parts.length === 2 && (!VERSION.test(first) || (first === "*" && second === second.toLowerCase())));
  const omitted = isKindFirst ? ["*", "*"] : parts.length < 4 && VERSION.test(first) ? ["*"] : [];
  const [group = "", version = "", kind = "", subresource = ""] = [...omitted, ...parts];
  return [group, version, kind, subresource];
}

export function selectsKind(selector: string, resource: Kind, subresource: string): boolean {
  const [group, version, kind, sub] = parseKind(selector);
  if (!matchesWildcard(group, resource.group) || !matchesWildcard(version, resource.version)) return false;
  // A rule on Pods also sees their ephemeral containers.
  const isEphemeral = sub === "" && resource.groupKind === "Pod" && subresource === "ephemeralcontainers";
  return matchesWildcard(kind, resource.kind) && (matchesWildcard(sub, subresource) || isEphemeral);
}

function hasAll(wanted: Labels | undefined, labels: Labels | undefined): boolean {
  return Object.entries(wanted ?? {}).every(([key, value]) =>
    Object.entries(labels ?? {}).some(
      (label) => matchesWildcard(key, label[0]) && matchesWildcard(value, String(label[1])),
    ),
  );
}

function selects({ matchLabels, matchExpressions }: LabelSelector, labels: Labels | undefined): boolean {
  return hasAll(matchLabels, labels) && matchesSelector({ matchExpressions }, labels);
}

function isAmong(subjects: NonNullable<Filter["subjects"]>, { username, groups = [] }: UserInfo): boolean {
  return subjects.some(({ kind, name = "", namespace }) =>
    kind === "Group"
      ? groups.some((group) => matchesWildcard(name, group))
      : matchesWildcard(kind === "ServiceAccount" ? `system:serviceaccount:${namespace}:${name}` : name, username),
  );
}

/** The user's roles are not worked out: a filter that names any gives `ifRoles`, provided that the rest of it fits. */
export function meetsCriteria({ filters, needsAll }: Criteria, review: Review, ifRoles: boolean): boolean {
  const { resource, subresource, namespace, operation } = review;

  function fits({ resources = {}, subjects, roles, clusterRoles }: Filter): boolean {
    const { kinds, name, names, namespaces, operations, annotations, selector, namespaceSelector } = resources;
    if (operations?.length && !operations.includes(operation)) return false;
    if (kinds?.length && !kinds.some((each) => selectsKind(each, resource, subresource))) return false;
    if (namespaces?.length && !matchesAny(namespaces, namespace)) return false;
    if (subjects?.length && !isAmong(subjects, review.user)) return false;
    if ((roles?.length || clusterRoles?.length) && !ifRoles) return false;
    const metadata = (review.object ?? review.oldObject)?.metadata;
    const called = review.name || (metadata?.generateName ?? "");
    if ((name && !matchesWildcard(name, called)) || (names?.length && !matchesAny(names, called))) return false;
    if (!hasAll(annotations, metadata?.annotations) || (selector && !selects(selector, metadata?.labels))) return false;
    if (!namespaceSelector) return true;
    return resource.groupKind !== "Namespace" && selects(namespaceSelector, review.namespaceObject()?.metadata.labels);
  }

  return filters.length > 0 && (needsAll ? filters.every(fits) : filters.some(fits));
}
