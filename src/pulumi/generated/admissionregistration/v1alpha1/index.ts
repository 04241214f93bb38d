// Generated from tools/policy-types by `npm run generate:types`. Do not edit.
import type { ComponentResourceOptions, CustomResourceOptions, ID, Input, Output } from "@pulumi/pulumi";
import { type Named, PolicyList } from "../../../list.js";
import { hasType, PolicyResource } from "../../../resource.js";
import type * as input from "../../types/input/index.js";
import type * as output from "../../types/output/index.js";

/** The inputs of a ValidatingAdmissionPolicy. */
export interface ValidatingAdmissionPolicyArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"ValidatingAdmissionPolicy" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMeta | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.ValidatingAdmissionPolicySpec | undefined>;
}

/** Rules in CEL that judge requests. It needs a binding to act. */
export class ValidatingAdmissionPolicy extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:ValidatingAdmissionPolicy";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): ValidatingAdmissionPolicy {
    return new ValidatingAdmissionPolicy(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ValidatingAdmissionPolicy {
    return hasType(value, ValidatingAdmissionPolicy.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"ValidatingAdmissionPolicy">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMeta>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.ValidatingAdmissionPolicySpec>;
  /** What the cluster last reported about it. */
  declare readonly status: Output<output.admissionregistration.v1alpha1.ValidatingAdmissionPolicyStatus>;

  constructor(name: string, args?: ValidatingAdmissionPolicyArgs, opts?: CustomResourceOptions) {
    super(ValidatingAdmissionPolicy.__pulumiType, name, args, opts);
  }
}

/** The inputs of a ValidatingAdmissionPolicyPatch. */
export interface ValidatingAdmissionPolicyPatchArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"ValidatingAdmissionPolicy" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMetaPatch | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.ValidatingAdmissionPolicySpecPatch | undefined>;
}

/** Owns some fields of an existing ValidatingAdmissionPolicy, which `metadata.name` names, and never deletes it. */
export class ValidatingAdmissionPolicyPatch extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:ValidatingAdmissionPolicyPatch";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): ValidatingAdmissionPolicyPatch {
    return new ValidatingAdmissionPolicyPatch(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ValidatingAdmissionPolicyPatch {
    return hasType(value, ValidatingAdmissionPolicyPatch.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"ValidatingAdmissionPolicy">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMetaPatch>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.ValidatingAdmissionPolicySpecPatch>;
  /** What the cluster last reported about it. */
  declare readonly status: Output<output.admissionregistration.v1alpha1.ValidatingAdmissionPolicyStatusPatch>;

  constructor(name: string, args?: ValidatingAdmissionPolicyPatchArgs, opts?: CustomResourceOptions) {
    super(ValidatingAdmissionPolicyPatch.__pulumiType, name, args, opts);
  }
}

/** The inputs of a ValidatingAdmissionPolicyList. */
export interface ValidatingAdmissionPolicyListArgs {
  /** The API group and version. */
  apiVersion?: "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind?: "ValidatingAdmissionPolicyList";
  /** The objects, each with a name. */
  items: readonly (ValidatingAdmissionPolicyArgs & Named)[];
}

/** Deploys each item as a ValidatingAdmissionPolicy. */
export class ValidatingAdmissionPolicyList extends PolicyList<ValidatingAdmissionPolicy, ValidatingAdmissionPolicyArgs> {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:ValidatingAdmissionPolicyList";

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ValidatingAdmissionPolicyList {
    return hasType(value, ValidatingAdmissionPolicyList.__pulumiType);
  }

  constructor(name: string, args: ValidatingAdmissionPolicyListArgs, opts?: ComponentResourceOptions) {
    super(ValidatingAdmissionPolicyList.__pulumiType, name, args.items, ValidatingAdmissionPolicy, opts);
  }
}

/** The inputs of a ValidatingAdmissionPolicyBinding. */
export interface ValidatingAdmissionPolicyBindingArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"ValidatingAdmissionPolicyBinding" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMeta | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.ValidatingAdmissionPolicyBindingSpec | undefined>;
}

/** Puts a validating policy to work, with a scope and params. */
export class ValidatingAdmissionPolicyBinding extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:ValidatingAdmissionPolicyBinding";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): ValidatingAdmissionPolicyBinding {
    return new ValidatingAdmissionPolicyBinding(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ValidatingAdmissionPolicyBinding {
    return hasType(value, ValidatingAdmissionPolicyBinding.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"ValidatingAdmissionPolicyBinding">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMeta>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.ValidatingAdmissionPolicyBindingSpec>;

  constructor(name: string, args?: ValidatingAdmissionPolicyBindingArgs, opts?: CustomResourceOptions) {
    super(ValidatingAdmissionPolicyBinding.__pulumiType, name, args, opts);
  }
}

/** The inputs of a ValidatingAdmissionPolicyBindingPatch. */
export interface ValidatingAdmissionPolicyBindingPatchArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"ValidatingAdmissionPolicyBinding" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMetaPatch | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.ValidatingAdmissionPolicyBindingSpecPatch | undefined>;
}

/** Owns some fields of an existing ValidatingAdmissionPolicyBinding, which `metadata.name` names, and never deletes it. */
export class ValidatingAdmissionPolicyBindingPatch extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:ValidatingAdmissionPolicyBindingPatch";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): ValidatingAdmissionPolicyBindingPatch {
    return new ValidatingAdmissionPolicyBindingPatch(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ValidatingAdmissionPolicyBindingPatch {
    return hasType(value, ValidatingAdmissionPolicyBindingPatch.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"ValidatingAdmissionPolicyBinding">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMetaPatch>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.ValidatingAdmissionPolicyBindingSpecPatch>;

  constructor(name: string, args?: ValidatingAdmissionPolicyBindingPatchArgs, opts?: CustomResourceOptions) {
    super(ValidatingAdmissionPolicyBindingPatch.__pulumiType, name, args, opts);
  }
}

/** The inputs of a ValidatingAdmissionPolicyBindingList. */
export interface ValidatingAdmissionPolicyBindingListArgs {
  /** The API group and version. */
  apiVersion?: "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind?: "ValidatingAdmissionPolicyBindingList";
  /** The objects, each with a name. */
  items: readonly (ValidatingAdmissionPolicyBindingArgs & Named)[];
}

/** Deploys each item as a ValidatingAdmissionPolicyBinding. */
export class ValidatingAdmissionPolicyBindingList extends PolicyList<ValidatingAdmissionPolicyBinding, ValidatingAdmissionPolicyBindingArgs> {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:ValidatingAdmissionPolicyBindingList";

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ValidatingAdmissionPolicyBindingList {
    return hasType(value, ValidatingAdmissionPolicyBindingList.__pulumiType);
  }

  constructor(name: string, args: ValidatingAdmissionPolicyBindingListArgs, opts?: ComponentResourceOptions) {
    super(ValidatingAdmissionPolicyBindingList.__pulumiType, name, args.items, ValidatingAdmissionPolicyBinding, opts);
  }
}

/** The inputs of a MutatingAdmissionPolicy. */
export interface MutatingAdmissionPolicyArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"MutatingAdmissionPolicy" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMeta | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.MutatingAdmissionPolicySpec | undefined>;
}

/** Changes in CEL to incoming objects. It needs a binding to act. */
export class MutatingAdmissionPolicy extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:MutatingAdmissionPolicy";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): MutatingAdmissionPolicy {
    return new MutatingAdmissionPolicy(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is MutatingAdmissionPolicy {
    return hasType(value, MutatingAdmissionPolicy.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"MutatingAdmissionPolicy">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMeta>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.MutatingAdmissionPolicySpec>;

  constructor(name: string, args?: MutatingAdmissionPolicyArgs, opts?: CustomResourceOptions) {
    super(MutatingAdmissionPolicy.__pulumiType, name, args, opts);
  }
}

/** The inputs of a MutatingAdmissionPolicyPatch. */
export interface MutatingAdmissionPolicyPatchArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"MutatingAdmissionPolicy" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMetaPatch | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.MutatingAdmissionPolicySpecPatch | undefined>;
}

/** Owns some fields of an existing MutatingAdmissionPolicy, which `metadata.name` names, and never deletes it. */
export class MutatingAdmissionPolicyPatch extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:MutatingAdmissionPolicyPatch";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): MutatingAdmissionPolicyPatch {
    return new MutatingAdmissionPolicyPatch(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is MutatingAdmissionPolicyPatch {
    return hasType(value, MutatingAdmissionPolicyPatch.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"MutatingAdmissionPolicy">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMetaPatch>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.MutatingAdmissionPolicySpecPatch>;

  constructor(name: string, args?: MutatingAdmissionPolicyPatchArgs, opts?: CustomResourceOptions) {
    super(MutatingAdmissionPolicyPatch.__pulumiType, name, args, opts);
  }
}

/** The inputs of a MutatingAdmissionPolicyList. */
export interface MutatingAdmissionPolicyListArgs {
  /** The API group and version. */
  apiVersion?: "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind?: "MutatingAdmissionPolicyList";
  /** The objects, each with a name. */
  items: readonly (MutatingAdmissionPolicyArgs & Named)[];
}

/** Deploys each item as a MutatingAdmissionPolicy. */
export class MutatingAdmissionPolicyList extends PolicyList<MutatingAdmissionPolicy, MutatingAdmissionPolicyArgs> {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:MutatingAdmissionPolicyList";

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is MutatingAdmissionPolicyList {
    return hasType(value, MutatingAdmissionPolicyList.__pulumiType);
  }

  constructor(name: string, args: MutatingAdmissionPolicyListArgs, opts?: ComponentResourceOptions) {
    super(MutatingAdmissionPolicyList.__pulumiType, name, args.items, MutatingAdmissionPolicy, opts);
  }
}

/** The inputs of a MutatingAdmissionPolicyBinding. */
export interface MutatingAdmissionPolicyBindingArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"MutatingAdmissionPolicyBinding" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMeta | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpec | undefined>;
}

/** Puts a mutating policy to work, with a scope and params. */
export class MutatingAdmissionPolicyBinding extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:MutatingAdmissionPolicyBinding";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): MutatingAdmissionPolicyBinding {
    return new MutatingAdmissionPolicyBinding(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is MutatingAdmissionPolicyBinding {
    return hasType(value, MutatingAdmissionPolicyBinding.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"MutatingAdmissionPolicyBinding">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMeta>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpec>;

  constructor(name: string, args?: MutatingAdmissionPolicyBindingArgs, opts?: CustomResourceOptions) {
    super(MutatingAdmissionPolicyBinding.__pulumiType, name, args, opts);
  }
}

/** The inputs of a MutatingAdmissionPolicyBindingPatch. */
export interface MutatingAdmissionPolicyBindingPatchArgs {
  /** The API group and version. */
  apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
  /** The kind of object. */
  kind?: Input<"MutatingAdmissionPolicyBinding" | undefined>;
  /** The object's name, labels and annotations. */
  metadata?: Input<input.meta.v1.ObjectMetaPatch | undefined>;
  /** What the object asks for. */
  spec?: Input<input.admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpecPatch | undefined>;
}

/** Owns some fields of an existing MutatingAdmissionPolicyBinding, which `metadata.name` names, and never deletes it. */
export class MutatingAdmissionPolicyBindingPatch extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:MutatingAdmissionPolicyBindingPatch";

  /** Reads an existing object by its ID: `namespace/name`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): MutatingAdmissionPolicyBindingPatch {
    return new MutatingAdmissionPolicyBindingPatch(name, undefined, { ...opts, id });
  }

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is MutatingAdmissionPolicyBindingPatch {
    return hasType(value, MutatingAdmissionPolicyBindingPatch.__pulumiType);
  }

  /** The API group and version. */
  declare readonly apiVersion: Output<"admissionregistration.k8s.io/v1alpha1">;
  /** The kind of object. */
  declare readonly kind: Output<"MutatingAdmissionPolicyBinding">;
  /** The object's name, labels and annotations. */
  declare readonly metadata: Output<output.meta.v1.ObjectMetaPatch>;
  /** What the object asks for. */
  declare readonly spec: Output<output.admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpecPatch>;

  constructor(name: string, args?: MutatingAdmissionPolicyBindingPatchArgs, opts?: CustomResourceOptions) {
    super(MutatingAdmissionPolicyBindingPatch.__pulumiType, name, args, opts);
  }
}

/** The inputs of a MutatingAdmissionPolicyBindingList. */
export interface MutatingAdmissionPolicyBindingListArgs {
  /** The API group and version. */
  apiVersion?: "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind?: "MutatingAdmissionPolicyBindingList";
  /** The objects, each with a name. */
  items: readonly (MutatingAdmissionPolicyBindingArgs & Named)[];
}

/** Deploys each item as a MutatingAdmissionPolicyBinding. */
export class MutatingAdmissionPolicyBindingList extends PolicyList<MutatingAdmissionPolicyBinding, MutatingAdmissionPolicyBindingArgs> {
  /** The type token. */
  static readonly __pulumiType = "kadmit:admissionregistration.k8s.io/v1alpha1:MutatingAdmissionPolicyBindingList";

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is MutatingAdmissionPolicyBindingList {
    return hasType(value, MutatingAdmissionPolicyBindingList.__pulumiType);
  }

  constructor(name: string, args: MutatingAdmissionPolicyBindingListArgs, opts?: ComponentResourceOptions) {
    super(MutatingAdmissionPolicyBindingList.__pulumiType, name, args.items, MutatingAdmissionPolicyBinding, opts);
  }
}
