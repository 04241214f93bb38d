import type { WebhookClientConfig } from "../../../api/generated/built-in.js";
import type { KubeObject } from "../../../api/manifest.js";
import { eachNode } from "../../../schema/custom/checks/tree.js";
import type { DefinitionVersion } from "../../../schema/custom/definition.js";
import type { SchemaProps } from "../../../schema/custom/schema.js";

export type Names = {
  plural: string;
  kind: string;
  singular?: string;
  listKind?: string;
  shortNames?: string[];
  categories?: string[];
};

export type Column = { name: string; type: string; format?: string; jsonPath: string };

export type Version = DefinitionVersion & {
  additionalPrinterColumns?: Column[];
  selectableFields?: { jsonPath: string }[];
};

export type Conversion = {
  strategy: string;
  webhook?: { clientConfig?: WebhookClientConfig; conversionReviewVersions?: string[] | null };
};

export type Spec = {
  group: string;
  scope: string;
  names: Names;
  versions: Version[] | null;
  conversion?: Conversion;
  preserveUnknownFields?: boolean;
};

/** A decoded CRD. */
export type Definition = KubeObject & {
  spec: Spec;
  status: {
    acceptedNames?: Names;
    conditions?: { type: string; status: string }[] | null;
    storedVersions?: string[] | null;
  };
};

export function schemasOf(spec: Spec | undefined): SchemaProps[] {
  return (spec?.versions ?? []).flatMap(({ schema }) => schema?.openAPIV3Schema ?? []);
}

/** Every node of every schema. */
export function nodesOf(spec: Spec | undefined): SchemaProps[] {
  const nodes: SchemaProps[] = [];
  for (const root of schemasOf(spec)) eachNode(root, [], (props) => nodes.push(props));
  return nodes;
}
