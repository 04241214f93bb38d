// TypeScript types for the built-in kinds that the engine reads, as they are after decoding.
import type { FieldDefinition } from "../../src/schema/built-in/definition.js";
import { type OpenApiSchema, type PublishedApi, referenceOf } from "../../src/schema/built-in/openapi.js";
import type { Shapes } from "./data.js";

/** Add to the end: of two types with one name, the first keeps it. */
const ROOTS: readonly (readonly [version: string, kinds: string])[] = [
  [
    "core.v1",
    "Pod PodTemplate ReplicationController Service ServiceAccount Secret ConfigMap Namespace Node LimitRange " +
      "ResourceQuota Endpoints PersistentVolume PersistentVolumeClaim",
  ],
  ["apps.v1", "Deployment ReplicaSet StatefulSet DaemonSet"],
  ["batch.v1", "Job CronJob"],
  ["autoscaling.v2", "HorizontalPodAutoscaler"],
  ["networking.v1", "Ingress IngressClass NetworkPolicy"],
  ["discovery.v1", "EndpointSlice"],
  ["storage.v1", "StorageClass CSIDriver"],
  ["scheduling.v1", "PriorityClass"],
  ["node.v1", "RuntimeClass"],
  ["rbac.v1", "Role ClusterRole RoleBinding ClusterRoleBinding"],
  ["admissionregistration.v1", "ValidatingWebhookConfiguration MutatingWebhookConfiguration"],
  ["storage.v1", "CSINode CSIStorageCapacity VolumeAttachment VolumeAttributesClass"],
  ["networking.v1", "ServiceCIDR IPAddress"],
  ["coordination.v1", "Lease"],
  ["flowcontrol.v1", "FlowSchema PriorityLevelConfiguration"],
  ["certificates.v1", "CertificateSigningRequest"],
  ["core.v1", "Event"],
  ["resource.v1", "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice"],
];

function isAlwaysThere(struct: OpenApiSchema, key: string, field: OpenApiSchema): boolean {
  if (struct["x-kubernetes-group-version-kind"] && (key === "apiVersion" || key === "kind")) return true;
  const zero = JSON.stringify(field.default);
  if (field.allOf && zero === "{}") return true;
  return (struct.required?.includes(key) ?? false) && ['""', "0", "false"].includes(zero);
}

/** A stated field, as OpenAPI would publish it. */
function published({ type }: FieldDefinition): OpenApiSchema {
  const inner = type.replace(/^\*/, "");
  if (inner.startsWith("[]")) return { type: "array", items: published({ type: inner.slice(2) }) };
  if (inner.startsWith("{}")) return { type: "object", additionalProperties: published({ type: inner.slice(2) }) };
  if (inner.includes(".")) return { $ref: inner };
  if (inner === "raw" || inner === "int-or-string")
    return { $ref: inner === "raw" ? "raw" : "util.intstr.IntOrString" };
  return { type: inner === "boolean" ? inner : /^(int|number)/.test(inner) ? "integer" : "string" };
}

/** Adds the fields of later releases, as optional ones. */
function withLaterFields(api: PublishedApi, later: readonly Shapes[]): PublishedApi {
  const schemas = new Map(api.schemas);
  for (const [name, struct] of later.flatMap(({ structs }) => [...structs])) {
    const properties = { ...schemas.get(name)?.properties };
    for (const [key, field] of struct) properties[key] ??= published(field);
    schemas.set(name, { ...schemas.get(name), properties });
  }
  return { ...api, schemas };
}

export function typeDeclarations(observed: PublishedApi, later: readonly Shapes[]): string {
  const api = withLaterFields(observed, later);
  const declarations = new Map<string, string>();
  const typeNames = new Map<string, string>();

  function typeOf(schema: OpenApiSchema = {}): string {
    const reference = referenceOf(schema);
    if (reference !== undefined) {
      const target = api.schemas.get(reference);
      if (reference.endsWith(".IntOrString")) return "number | string";
      if (reference.endsWith(".Quantity") || target?.type === "string") return "string";
      return target?.properties ? declare(reference) : "JsonObject";
    }
    if (schema.type === "array") return typeOf(schema.items).replace(/^.*\|.*$/, "($&)") + "[]";
    if (schema.type === "object") return `Record<string, ${typeOf(schema.additionalProperties)}>`;
    return schema.type === "integer" ? "number" : String(schema.type);
  }

  /** The first type of a name keeps it; a later one gets its group in front. */
  function declare(reference: string): string {
    const known = typeNames.get(reference);
    if (known !== undefined) return known;
    const [group = "", , plain = ""] = reference.split(".");
    const name = declarations.has(plain) ? group.charAt(0).toUpperCase() + group.slice(1) + plain : plain;
    typeNames.set(reference, name);
    declarations.set(name, "");
    const struct = api.schemas.get(reference) ?? {};
    const fields = Object.entries(struct.properties ?? {}).map(
      ([key, field]) => `  ${key}${isAlwaysThere(struct, key, field) ? "" : "?"}: ${typeOf(field)};\n`,
    );
    declarations.set(name, `export type ${name} = {\n${fields.join("")}};\n`);
    return name;
  }

  for (const [version, kinds] of ROOTS) for (const kind of kinds.split(" ")) declare(`${version}.${kind}`);
  const sorted = [...declarations.keys()].sort().map((name) => declarations.get(name));
  return `import type { JsonObject } from "../json.js";\n\n${sorted.join("\n")}`;
}
