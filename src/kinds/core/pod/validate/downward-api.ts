// References to a Pod's own fields and resources, from a variable or a file.
import type { ObjectFieldSelector, ResourceFieldSelector } from "../../../../api/generated/built-in.js";
import { qualifiedNameErrors } from "../../../../api/names.js";
import type { Field } from "../../../toolkit/field.js";
import { signOf } from "../../../toolkit/numbers.js";

const IDENTITY = ["metadata.name", "metadata.namespace", "metadata.uid"];
const MAPS = ["metadata.annotations", "metadata.labels"];

export const FILE_FIELD_PATHS: readonly string[] = [...MAPS, ...IDENTITY];
export const ENV_FIELD_PATHS: readonly string[] = [
  ...IDENTITY,
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
/** Any other is invalid, where these are merely unsupported in some places. */
const KNOWN_FIELD_PATHS = [...MAPS, ...ENV_FIELD_PATHS, "spec.restartPolicy", "spec.schedulerName", "status.phase"];

const RESOURCES = ["limits", "requests"].flatMap((side) =>
  ["cpu", "ephemeral-storage", "memory"].map((name) => `${side}.${name}`),
);
const BYTE_DIVISORS = ["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];

export function fieldReference(reference: Field<ObjectFieldSelector>, supported: readonly string[]): void {
  const { apiVersion, fieldPath: written } = reference.value;
  const path = reference.at("fieldPath");
  if (!path.required().isSet) return;
  const unconvertible = (cause: string) => path.invalid(`error converting fieldPath: ${cause}`);
  if (apiVersion !== "v1") return unconvertible(`unsupported pod version: ${apiVersion}`);

  const [, map, key = ""] = /^(?!\[')(.+?)\['(.*)'\]$/s.exec(written) ?? [];
  if (map !== undefined) {
    if (!MAPS.includes(map)) return unconvertible(`field label does not support subscript: ${written}`);
    const name = path.holding(map === "metadata.annotations" ? key.toLowerCase() : key);
    name.renamed().matches(qualifiedNameErrors);
    return;
  }
  const current = written === "spec.host" ? "spec.nodeName" : written;
  const isTooNew = current === "status.hostIPs" && !reference.release.has("PodHostIPs");
  if (isTooNew || !KNOWN_FIELD_PATHS.includes(current)) unconvertible(`field label not supported: ${written}`);
  else path.holding(current).oneOf(supported);
}

/** A file is no container's own, so it must name one. */
export function resourceReference(reference: Field<ResourceFieldSelector>, inFile: boolean): void {
  const { containerName, resource, divisor = "0" } = reference.value;
  const isOfHugePages = /^(?:limits|requests)\.hugepages-/.test(resource);
  if (inFile && !containerName) reference.at("containerName").missing();
  else if (!isOfHugePages) reference.at("resource").required().oneOf(RESOURCES);

  if (signOf(divisor) === 0 || !(isOfHugePages || RESOURCES.includes(resource))) return;
  const name = isOfHugePages ? "hugepages" : resource.slice(resource.indexOf(".") + 1);
  const allowed = name === "cpu" ? ["1m", "1"] : BYTE_DIVISORS;
  if (allowed.includes(divisor)) return;
  const listed = allowed.join(name === "cpu" ? " and " : ", ");
  const noun = name === "ephemeral-storage" ? "local ephemeral storage" : name;
  reference.at("divisor").invalid(`only divisor's values ${listed} are supported with the ${noun} resource`, resource);
}
