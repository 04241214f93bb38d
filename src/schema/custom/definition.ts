// The kinds that one CustomResourceDefinition adds.
import { type FieldError, type FieldPath, invalid, required, unsupported } from "../../api/field-error.js";
import { equalJson } from "../../api/json.js";
import { apiVersionOf, type Manifest } from "../../api/manifest.js";
import { compareVersions } from "../../releases/api-versions.js";
import { type Availability, createKind, type Definition, noMatch } from "../kind.js";
import type { Schema } from "../schema.js";
import { shapeErrors } from "./checks/schema.js";
import { customSchema, type SchemaProps } from "./schema.js";

const SCOPES = ["Cluster", "Namespaced"];

export type ScalePaths = { specReplicasPath: string; statusReplicasPath: string; labelSelectorPath?: string };

export type DefinitionVersion = {
  name: string;
  served: boolean;
  storage: boolean;
  deprecated?: boolean;
  deprecationWarning?: string;
  schema?: { openAPIV3Schema?: SchemaProps };
  subresources?: { status?: Record<string, never>; scale?: ScalePaths };
};

/** The `spec` of a decoded CRD. */
export type DefinitionSpec = {
  group: string;
  names: { kind: string; plural: string };
  scope: string;
  versions: DefinitionVersion[] | null;
  conversion?: { strategy: string };
  preserveUnknownFields?: boolean;
};

export interface CustomKinds {
  readonly spec: DefinitionSpec;
  /** A new Kind on each call. */
  availability(apiVersion: string): Availability;
  /** The served ones, in the CRD's order. */
  readonly apiVersions: readonly string[];
}

/** Each distinct schema, with the path that the server gives it: one that all versions share is `spec.validation`. */
function schemasOf({ versions }: DefinitionSpec): [SchemaProps, FieldPath][] {
  const all = (versions ?? []).map(({ schema }) => schema?.openAPIV3Schema);
  const [first] = all;
  if (first && all.every((each) => equalJson(each, first))) return [[first, ["spec", "validation", "openAPIV3Schema"]]];
  return all.flatMap((each, index) => (each ? [[each, ["spec", "versions", index, "schema", "openAPIV3Schema"]]] : []));
}

/** What keeps kinds from being made of a CRD. */
export function specErrors(spec: DefinitionSpec): FieldError[] {
  const { group, names, scope, versions, preserveUnknownFields } = spec;
  const errors: FieldError[] = [];
  if (group === "") errors.push(required(["spec", "group"]));
  else if (!group.includes("."))
    errors.push(invalid(["spec", "group"], group, "should be a domain with at least one dot"));
  for (const name of ["plural", "kind"] as const)
    if (names[name] === "") errors.push(required(["spec", "names", name]));
  if (scope === "") errors.push(required(["spec", "scope"]));
  else if (!SCOPES.includes(scope)) errors.push(unsupported(["spec", "scope"], scope, SCOPES));
  if (versions?.filter(({ storage }) => storage).length !== 1) {
    errors.push(invalid(["spec", "versions"], undefined, "must have exactly one version marked as storage version"));
  }
  // A CRD from before 1.22 that keeps all fields may have any schema, or none.
  if (preserveUnknownFields) return errors;
  versions?.forEach(({ schema }, index) => {
    if (!schema?.openAPIV3Schema) errors.push(required(["spec", "versions", index, "schema", "openAPIV3Schema"]));
  });
  return [...errors, ...schemasOf(spec).flatMap(([root, path]) => shapeErrors(root, path))];
}

function scaleOf({ specReplicasPath, statusReplicasPath, labelSelectorPath }: ScalePaths): Definition["scale"] {
  const steps = (path: string) => path.replace(/^\./, "").split(".");
  return {
    specReplicas: steps(specReplicasPath),
    statusReplicas: steps(statusReplicasPath),
    labelSelector: labelSelectorPath ? steps(labelSelectorPath) : undefined,
  };
}

export function createCustomKinds(crd: Manifest, spec: DefinitionSpec, metadata: Schema): CustomKinds {
  const { kind, plural } = spec.names;
  const versions = spec.versions ?? [];
  const served = versions.filter((version) => version.served);
  const apiVersion = ({ name }: DefinitionVersion) => apiVersionOf(spec.group, name);
  const best = (among: DefinitionVersion[]) => among.map(apiVersion).sort(compareVersions)[0];

  function warningOf(version: DefinitionVersion): string | undefined {
    if (!version.deprecated) return undefined;
    const better = best(served.filter((each) => !each.deprecated && compareVersions(each.name, version.name) < 0));
    const standard = `${apiVersion(version)} ${kind} is deprecated${better ? `; use ${better} ${kind}` : ""}`;
    return (version.deprecationWarning ?? standard) || undefined;
  }

  function availability(wanted: string): Availability {
    const version = served.find((each) => apiVersion(each) === wanted);
    if (version === undefined) {
      const successor = best(served);
      const message = `${noMatch(wanted, kind)}: its CRD does not serve that version${successor ? `; use ${successor}` : ""}`;
      return { status: "unserved", message, successor };
    }
    const { subresources = {} } = version;
    const definition: Definition = {
      crd,
      conversion: spec.conversion?.strategy === "Webhook" ? "Webhook" : "None",
      storageVersion: (versions.find(({ storage }) => storage) ?? version).name,
      scale: subresources.scale && scaleOf(subresources.scale),
    };
    const facts = { apiVersion: wanted, kind, resource: plural, namespaced: spec.scope === "Namespaced", definition };
    const schema = () =>
      customSchema(version.schema?.openAPIV3Schema ?? {}, metadata, spec.preserveUnknownFields === true);
    return {
      status: "served",
      kind: createKind({ ...facts, origin: "crd", subresources: Object.keys(subresources) }, schema),
      warning: warningOf(version),
    };
  }

  return { spec, availability, apiVersions: served.map(apiVersion) };
}
