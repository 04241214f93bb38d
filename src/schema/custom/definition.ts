// The kinds that one CustomResourceDefinition adds.
import { apiVersionOf, type Manifest } from "../../api/manifest.js";
import { compareVersions } from "../built-in/lifecycle.js";
import { type Availability, createKind, type Definition, noMatch } from "../kind.js";
import type { Schema } from "../schema.js";
import { customSchema, type SchemaProps } from "./schema.js";

type ScalePaths = { specReplicasPath: string; statusReplicasPath: string; labelSelectorPath?: string };

type Version = {
  name: string;
  served: boolean;
  storage: boolean;
  deprecated?: boolean;
  deprecationWarning?: string;
  schema?: { openAPIV3Schema?: SchemaProps };
  subresources?: { status?: object; scale?: ScalePaths };
};

/** The `spec` of a decoded CRD. */
export type DefinitionSpec = {
  group: string;
  names: { kind: string; plural: string };
  scope: string;
  versions: Version[] | null;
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

/** Why no kind can be made of the CRD, if none can. */
export function unusable({ group, names, scope, versions, preserveUnknownFields }: DefinitionSpec): string | undefined {
  if (!group.includes(".")) return "spec.group must be a domain with at least one dot";
  if (!names.kind || !names.plural) return "spec.names needs a kind and a plural";
  if (scope !== "Namespaced" && scope !== "Cluster") return "spec.scope must be Namespaced or Cluster";
  if (!versions?.length) return "spec.versions is empty";
  const bare = versions.findIndex(({ schema }) => !schema?.openAPIV3Schema && !preserveUnknownFields);
  return bare < 0 ? undefined : `spec.versions[${bare}].schema.openAPIV3Schema is required`;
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
  const apiVersion = ({ name }: Version) => apiVersionOf(spec.group, name);
  const best = (among: Version[]) => among.map(apiVersion).sort(compareVersions)[0];

  function warningOf(version: Version): string | undefined {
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
    const context = { metadata, preservesAll: spec.preserveUnknownFields === true };
    const schema = () => customSchema(version.schema?.openAPIV3Schema ?? {}, context);
    return {
      status: "served",
      kind: createKind({ ...facts, origin: "crd", subresources: Object.keys(subresources) }, schema),
      warning: warningOf(version),
    };
  }

  return { spec, availability, apiVersions: served.map(apiVersion) };
}
