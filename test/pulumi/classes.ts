import type { CustomResource, CustomResourceOptions, Output } from "@pulumi/pulumi";
import * as kadmit from "../../src/pulumi/index.js";

type Instance = CustomResource & {
  apiVersion: Output<string>;
  kind: Output<string>;
  metadata: Output<{ name: string }>;
};

export interface ResourceClass {
  new (name: string, args?: object, opts?: CustomResourceOptions): Instance;
  get(name: string, id: string): Instance;
  isInstance(value: unknown): boolean;
}

export interface KindClasses {
  apiVersion: string;
  kind: string;
  /** A valid object name that no other entry has. */
  slug: string;
  Whole: ResourceClass;
  Patch: ResourceClass;
}

const GROUPS = { "admissionregistration.k8s.io": kadmit.admissionregistration, policy: kadmit.policy };

/** Every kind and version that `kadmit/pulumi` exports. */
export const CLASSES: KindClasses[] = Object.entries(GROUPS).flatMap(([group, versions]) =>
  Object.entries(versions as object).flatMap(([version, classes]) =>
    Object.keys(classes)
      .filter((name) => !/(Patch|List)$/.test(name))
      .map((kind) => ({
        apiVersion: `${group}/${version}`,
        kind,
        slug: `${kind}-${version}`.toLowerCase(),
        Whole: classes[kind],
        Patch: classes[`${kind}Patch`],
      })),
  ),
);
