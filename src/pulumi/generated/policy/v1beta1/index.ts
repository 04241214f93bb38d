// Generated from tools/policy-types by `npm run generate:types`. Do not edit.
import type { ComponentResourceOptions, CustomResourceOptions, ID, Input, Output } from "@pulumi/pulumi";
import { type Named, PolicyList } from "../../../list.js";
import { hasType, PolicyResource } from "../../../resource.js";
import type * as input from "../../types/input/index.js";
import type * as output from "../../types/output/index.js";

/** The inputs of a PodDisruptionBudget. */
export interface PodDisruptionBudgetArgs {
  /** The API group and version. */
  apiVersion?: Input<"policy/v1beta1" | undefined>;
  /** The kind of object. */
  kind?: Input<"PodDisruptionBudget" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMeta | undefined>;
  /** What the object asks for. */
  spec?: Input<input.policy.v1beta1.PodDisruptionBudgetSpec | undefined>;
}

/** Limits how many of a set of pods may be evicted at one time. */
export class PodDisruptionBudget extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:policy/v1beta1:PodDisruptionBudget";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): PodDisruptionBudget {
    return new PodDisruptionBudget(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is PodDisruptionBudget {
    return hasType(value, PodDisruptionBudget.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"policy/v1beta1">;
  /** The kind of object. */
  declare readonly kind: Output<"PodDisruptionBudget">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMeta>;
  /** What the object asks for. */
  declare readonly spec: Output<output.policy.v1beta1.PodDisruptionBudgetSpec>;
  /** What the cluster last reported about it. */
  declare readonly status: Output<output.policy.v1beta1.PodDisruptionBudgetStatus>;

  constructor(name: string, args?: PodDisruptionBudgetArgs, opts?: CustomResourceOptions) {
    super(PodDisruptionBudget.__pulumiType, name, args, opts);
  }
}

/** The inputs of a PodDisruptionBudgetPatch. */
export interface PodDisruptionBudgetPatchArgs {
  /** The API group and version. */
  apiVersion?: Input<"policy/v1beta1" | undefined>;
  /** The kind of object. */
  kind?: Input<"PodDisruptionBudget" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMetaPatch | undefined>;
  /** What the object asks for. */
  spec?: Input<input.policy.v1beta1.PodDisruptionBudgetSpecPatch | undefined>;
}

/** Owns some fields of an existing PodDisruptionBudget, which `metadata.name` names, and never deletes it. */
export class PodDisruptionBudgetPatch extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:policy/v1beta1:PodDisruptionBudgetPatch";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): PodDisruptionBudgetPatch {
    return new PodDisruptionBudgetPatch(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is PodDisruptionBudgetPatch {
    return hasType(value, PodDisruptionBudgetPatch.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"policy/v1beta1">;
  /** The kind of object. */
  declare readonly kind: Output<"PodDisruptionBudget">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMetaPatch>;
  /** What the object asks for. */
  declare readonly spec: Output<output.policy.v1beta1.PodDisruptionBudgetSpecPatch>;
  /** What the cluster last reported about it. */
  declare readonly status: Output<output.policy.v1beta1.PodDisruptionBudgetStatusPatch>;

  constructor(name: string, args?: PodDisruptionBudgetPatchArgs, opts?: CustomResourceOptions) {
    super(PodDisruptionBudgetPatch.__pulumiType, name, args, opts);
  }
}

/** The inputs of a PodDisruptionBudgetList. */
export interface PodDisruptionBudgetListArgs {
  /** The API group and version. */
  apiVersion?: "policy/v1beta1";
  /** The kind of object. */
  kind?: "PodDisruptionBudgetList";
  /** The objects, each with a name. */
  items: readonly (PodDisruptionBudgetArgs & Named)[];
}

/** Deploys each item as a PodDisruptionBudget. */
export class PodDisruptionBudgetList extends PolicyList<PodDisruptionBudget, PodDisruptionBudgetArgs> {
  /** The type token. */
  static readonly __pulumiType = "kadmit:policy/v1beta1:PodDisruptionBudgetList";

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is PodDisruptionBudgetList {
    return hasType(value, PodDisruptionBudgetList.__pulumiType);
  }

  constructor(name: string, args: PodDisruptionBudgetListArgs, opts?: ComponentResourceOptions) {
    super(PodDisruptionBudgetList.__pulumiType, name, args.items, PodDisruptionBudget, opts);
  }
}

/** The inputs of a PodSecurityPolicy. */
export interface PodSecurityPolicyArgs {
  /** The API group and version. */
  apiVersion?: Input<"policy/v1beta1" | undefined>;
  /** The kind of object. */
  kind?: Input<"PodSecurityPolicy" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMeta | undefined>;
  /** What the object asks for. */
  spec?: Input<input.policy.v1beta1.PodSecurityPolicySpec | undefined>;
}

/** What the pods of those who may `use` it can ask of a node. Served up to Kubernetes 1.24. */
export class PodSecurityPolicy extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:policy/v1beta1:PodSecurityPolicy";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): PodSecurityPolicy {
    return new PodSecurityPolicy(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is PodSecurityPolicy {
    return hasType(value, PodSecurityPolicy.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"policy/v1beta1">;
  /** The kind of object. */
  declare readonly kind: Output<"PodSecurityPolicy">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMeta>;
  /** What the object asks for. */
  declare readonly spec: Output<output.policy.v1beta1.PodSecurityPolicySpec>;

  constructor(name: string, args?: PodSecurityPolicyArgs, opts?: CustomResourceOptions) {
    super(PodSecurityPolicy.__pulumiType, name, args, opts);
  }
}

/** The inputs of a PodSecurityPolicyPatch. */
export interface PodSecurityPolicyPatchArgs {
  /** The API group and version. */
  apiVersion?: Input<"policy/v1beta1" | undefined>;
  /** The kind of object. */
  kind?: Input<"PodSecurityPolicy" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMetaPatch | undefined>;
  /** What the object asks for. */
  spec?: Input<input.policy.v1beta1.PodSecurityPolicySpecPatch | undefined>;
}

/** Owns some fields of an existing PodSecurityPolicy, which `metadata.name` names, and never deletes it. */
export class PodSecurityPolicyPatch extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:policy/v1beta1:PodSecurityPolicyPatch";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): PodSecurityPolicyPatch {
    return new PodSecurityPolicyPatch(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is PodSecurityPolicyPatch {
    return hasType(value, PodSecurityPolicyPatch.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"policy/v1beta1">;
  /** The kind of object. */
  declare readonly kind: Output<"PodSecurityPolicy">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMetaPatch>;
  /** What the object asks for. */
  declare readonly spec: Output<output.policy.v1beta1.PodSecurityPolicySpecPatch>;

  constructor(name: string, args?: PodSecurityPolicyPatchArgs, opts?: CustomResourceOptions) {
    super(PodSecurityPolicyPatch.__pulumiType, name, args, opts);
  }
}

/** The inputs of a PodSecurityPolicyList. */
export interface PodSecurityPolicyListArgs {
  /** The API group and version. */
  apiVersion?: "policy/v1beta1";
  /** The kind of object. */
  kind?: "PodSecurityPolicyList";
  /** The objects, each with a name. */
  items: readonly (PodSecurityPolicyArgs & Named)[];
}

/** Deploys each item as a PodSecurityPolicy. */
export class PodSecurityPolicyList extends PolicyList<PodSecurityPolicy, PodSecurityPolicyArgs> {
  /** The type token. */
  static readonly __pulumiType = "kadmit:policy/v1beta1:PodSecurityPolicyList";

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is PodSecurityPolicyList {
    return hasType(value, PodSecurityPolicyList.__pulumiType);
  }

  constructor(name: string, args: PodSecurityPolicyListArgs, opts?: ComponentResourceOptions) {
    super(PodSecurityPolicyList.__pulumiType, name, args.items, PodSecurityPolicy, opts);
  }
}
