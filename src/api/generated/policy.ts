// Generated from tools/policy-types by `npm run generate:types`. Do not edit.
import type { ObjectMeta } from "./built-in.js";

/** Rules in CEL that judge requests. It needs a binding to act. */
export type ValidatingAdmissionPolicy = {
  /** The API group and version. */
  apiVersion: "admissionregistration.k8s.io/v1" | "admissionregistration.k8s.io/v1beta1" | "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind: "ValidatingAdmissionPolicy";
  /** The object's name, labels and annotations. */
  metadata: ObjectMeta;
  /** What the object asks for. */
  spec: ValidatingAdmissionPolicySpec;
  /** What the cluster last reported about it. */
  status?: ValidatingAdmissionPolicyStatus;
};

/** Puts a validating policy to work, with a scope and params. */
export type ValidatingAdmissionPolicyBinding = {
  /** The API group and version. */
  apiVersion: "admissionregistration.k8s.io/v1" | "admissionregistration.k8s.io/v1beta1" | "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind: "ValidatingAdmissionPolicyBinding";
  /** The object's name, labels and annotations. */
  metadata: ObjectMeta;
  /** What the object asks for. */
  spec: ValidatingAdmissionPolicyBindingSpec;
};

/** Changes in CEL to incoming objects. It needs a binding to act. */
export type MutatingAdmissionPolicy = {
  /** The API group and version. */
  apiVersion: "admissionregistration.k8s.io/v1" | "admissionregistration.k8s.io/v1beta1" | "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind: "MutatingAdmissionPolicy";
  /** The object's name, labels and annotations. */
  metadata: ObjectMeta;
  /** What the object asks for. */
  spec: MutatingAdmissionPolicySpec;
};

/** Puts a mutating policy to work, with a scope and params. */
export type MutatingAdmissionPolicyBinding = {
  /** The API group and version. */
  apiVersion: "admissionregistration.k8s.io/v1" | "admissionregistration.k8s.io/v1beta1" | "admissionregistration.k8s.io/v1alpha1";
  /** The kind of object. */
  kind: "MutatingAdmissionPolicyBinding";
  /** The object's name, labels and annotations. */
  metadata: ObjectMeta;
  /** What the object asks for. */
  spec: MutatingAdmissionPolicyBindingSpec;
};

/** Which requests a validating policy judges, and how. */
export type ValidatingAdmissionPolicySpec = {
  /** Values to write into the request's audit event. */
  auditAnnotations?: AuditAnnotation[];
  /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
  failurePolicy?: "Fail" | "Ignore";
  /** Up to 64 further tests on a matched request. One false one skips it. */
  matchConditions?: MatchCondition[];
  /** The requests that the policy is about. It needs at least one rule. */
  matchConstraints?: MatchResources;
  /** The kind of object that expressions see as `params`. Each binding picks which. */
  paramKind?: ParamKind;
  /** Named expressions, read as `variables.NAME`. Each may use those before it. */
  variables?: Variable[];
  /** The rules. It may be empty only if there are audit annotations. */
  validations?: Validation[];
};

/** What the controller manager found when it looked over a policy. */
export type ValidatingAdmissionPolicyStatus = {
  /** Facts about the policy's state. */
  conditions?: Condition[];
  /** The `metadata.generation` that this status describes. */
  observedGeneration?: number;
  /** Present once the expressions have been checked against the matched kinds. */
  typeChecking?: TypeChecking;
};

/** Where a validating policy applies, and what a failed rule leads to. */
export type ValidatingAdmissionPolicyBindingSpec = {
  /** Narrows the policy's own `matchConstraints`. It can never widen them. */
  matchResources?: MatchResources;
  /** The objects to use as `params`, if the policy has a `paramKind`. */
  paramRef?: ParamRef;
  /** The policy to enforce. While no policy has this name, the binding does nothing. */
  policyName?: string;
  /** What a failed rule leads to. At least one is needed, and `Deny` cannot go with `Warn`. */
  validationActions?: ("Deny" | "Warn" | "Audit")[];
};

/** Which objects a mutating policy changes, and how. */
export type MutatingAdmissionPolicySpec = {
  /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
  failurePolicy?: "Fail" | "Ignore";
  /** Up to 64 further tests on a matched request. One false one skips it. */
  matchConditions?: MatchCondition[];
  /** The requests that the policy is about. It needs at least one rule. */
  matchConstraints?: MatchResources;
  /** The kind of object that expressions see as `params`. Each binding picks which. */
  paramKind?: ParamKind;
  /** Named expressions, read as `variables.NAME`. Each may use those before it. */
  variables?: Variable[];
  /** The changes, made in order. At least one is needed. */
  mutations?: Mutation[];
  /** `IfNeeded` runs the policy once more if something else changes the object after it. The server requires a value. */
  reinvocationPolicy?: "Never" | "IfNeeded";
};

/** Where a mutating policy applies. */
export type MutatingAdmissionPolicyBindingSpec = {
  /** Narrows the policy's own `matchConstraints`. It can never widen them. */
  matchResources?: MatchResources;
  /** The objects to use as `params`, if the policy has a `paramKind`. */
  paramRef?: ParamRef;
  /** The policy to enforce. While no policy has this name, the binding does nothing. */
  policyName?: string;
};

/** One rule of a validating policy. */
export type Validation = {
  /** CEL that is true of a good request. It can read `object`, `oldObject`, `request`, `params`, `namespaceObject`, `variables` and `authorizer`. */
  expression: string;
  /** One line to show when the rule fails. Without it, the expression is quoted. */
  message?: string;
  /** CEL that builds the message. If it fails or is blank, `message` is used. */
  messageExpression?: string;
  /** Picks the HTTP status of a denial. `Invalid` (422) by default. */
  reason?: "Forbidden" | "Invalid" | "RequestEntityTooLarge" | "Unauthorized";
};

/** One value for the audit log. */
export type AuditAnnotation = {
  /** Its name, which the log prefixes with the policy's name and a slash. */
  key: string;
  /** CEL that gives a string. Null or an empty string writes nothing. */
  valueExpression: string;
};

/** One change that a mutating policy makes. */
export type Mutation = {
  /** The change, when `patchType` is `ApplyConfiguration`. */
  applyConfiguration?: ApplyConfiguration;
  /** The change, when `patchType` is `JSONPatch`. */
  jsonPatch?: JSONPatch;
  /** Which of the other two fields is set. */
  patchType: "ApplyConfiguration" | "JSONPatch";
};

/** A change written as a partial object, merged as server-side apply would merge it. */
export type ApplyConfiguration = {
  /** CEL such as `Object{spec: Object.spec{replicas: 2}}`. */
  expression?: string;
};

/** A change written as RFC 6902 operations. */
export type JSONPatch = {
  /** CEL such as `[JSONPatch{op: 'add', path: '/spec/replicas', value: 2}]`. */
  expression?: string;
};

/** A test that decides whether a policy looks at a request. */
export type MatchCondition = {
  /** CEL that is true of the requests to look at. */
  expression: string;
  /** Unique within the policy. Error messages quote it. */
  name: string;
};

/** A named expression, evaluated when first read and then remembered. */
export type Variable = {
  /** CEL that gives the value. */
  expression: string;
  /** A CEL identifier, unique within the policy. */
  name: string;
};

/** A set of requests. A request must pass both selectors and one rule, and not be excluded. */
export type MatchResources = {
  /** Requests to leave out, even if a rule has them. */
  excludeResourceRules?: NamedRuleWithOperations[];
  /** With `Equivalent`, the default, a rule also covers the same resource under its other versions. */
  matchPolicy?: "Equivalent" | "Exact";
  /** Tests the labels of the object's namespace, or a Namespace's own. Other cluster-wide objects always pass. */
  namespaceSelector?: LabelSelector;
  /** Tests the object's labels. Either the new or the old object may pass. */
  objectSelector?: LabelSelector;
  /** Requests to take in. A binding without any takes in all. */
  resourceRules?: NamedRuleWithOperations[];
};

/** Some operations on some resources. */
export type NamedRuleWithOperations = {
  /** API groups: `""` is the core group, and `*` alone is every group. */
  apiGroups?: string[];
  /** Versions such as `v1`, or `*` alone. */
  apiVersions?: string[];
  /** Operations, or `*` alone. */
  operations?: ("CREATE" | "UPDATE" | "DELETE" | "CONNECT" | "*")[];
  /** Only objects with these names. Any name, if empty. */
  resourceNames?: string[];
  /** Plurals such as `pods` or `pods/exec`. `*` leaves subresources out; `*\/*` has all. */
  resources?: string[];
  /** Only cluster-wide or only namespaced resources. `*` by default. */
  scope?: "Cluster" | "Namespaced" | "*";
};

/** The kind of a policy's params. */
export type ParamKind = {
  /** Its API group and version, such as `v1` or `example.com/v1`. */
  apiVersion?: string;
  /** Its kind, such as `ConfigMap`. */
  kind?: string;
};

/** Picks a binding's params, by name or by selector. */
export type ParamRef = {
  /** The one object to use. It cannot go with `selector`. */
  name?: string;
  /** Where to look for a namespaced kind. By default, in the request's own namespace. */
  namespace?: string;
  /** When nothing is found, `Allow` skips the policy and `Deny` leaves it to `failurePolicy`. */
  parameterNotFoundAction?: "Allow" | "Deny";
  /** The objects to use. The policy runs once for each. */
  selector?: LabelSelector;
};

/** The outcome of checking a policy's expressions against the kinds that it matches. */
export type TypeChecking = {
  /** Doubtful expressions. They do not stop the policy. */
  expressionWarnings?: ExpressionWarning[];
};

/** A type error in one expression. */
export type ExpressionWarning = {
  /** The expression's path, such as `spec.validations[0].expression`. */
  fieldRef: string;
  /** What is wrong, for each kind that it is wrong for. */
  warning: string;
};

/** Limits how many of a set of pods may be evicted at one time. */
export type PodDisruptionBudget = {
  /** The API group and version. */
  apiVersion: "policy/v1" | "policy/v1beta1";
  /** The kind of object. */
  kind: "PodDisruptionBudget";
  /** The object's name, labels and annotations. */
  metadata: ObjectMeta;
  /** What the object asks for. */
  spec: PodDisruptionBudgetSpec;
  /** What the cluster last reported about it. */
  status?: PodDisruptionBudgetStatus;
};

/** What the pods of those who may `use` it can ask of a node. Served up to Kubernetes 1.24. */
export type PodSecurityPolicy = {
  /** The API group and version. */
  apiVersion: "policy/v1beta1";
  /** The kind of object. */
  kind: "PodSecurityPolicy";
  /** The object's name, labels and annotations. */
  metadata: ObjectMeta;
  /** What the object asks for. */
  spec: PodSecurityPolicySpec;
};

/** Which pods a budget guards, and how many it can spare. Set only one of the two limits. */
export type PodDisruptionBudgetSpec = {
  /** How many may be down: a count, or a share such as `25%`, rounded up. */
  maxUnavailable?: number | string;
  /** How many must stay up: a count, or a share such as `75%`, rounded up. */
  minAvailable?: number | string;
  /** The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1. */
  selector?: LabelSelector;
  /** When a running pod that is not ready may go: by default only while the budget is met, or else always. */
  unhealthyPodEvictionPolicy?: "IfHealthyBudget" | "AlwaysAllow";
};

/** The disruption controller's latest count of a budget's pods. */
export type PodDisruptionBudgetStatus = {
  /** `DisruptionAllowed` says whether a pod may go, and why. */
  conditions?: Condition[];
  /** How many of the pods are ready. */
  currentHealthy: number;
  /** How many must be ready. */
  desiredHealthy: number;
  /** Pods that were evicted but are still there, with the time of each. */
  disruptedPods?: Record<string, string>;
  /** How many may be evicted now. */
  disruptionsAllowed: number;
  /** How many pods the budget counts on. */
  expectedPods: number;
  /** The `metadata.generation` counted for. While it lags, evictions are refused. */
  observedGeneration?: number;
};

/** What a PodSecurityPolicy permits, and what it fills in. */
export type PodSecurityPolicySpec = {
  /** Whether a process may gain more rights than its parent. True by default. */
  allowPrivilegeEscalation?: boolean;
  /** The drivers that inline CSI volumes may use. Any, if empty. */
  allowedCSIDrivers?: AllowedCSIDriver[];
  /** Linux capabilities that a container may add. `*` allows all. */
  allowedCapabilities?: string[];
  /** The drivers that flex volumes may use. Any, if empty. */
  allowedFlexVolumes?: AllowedFlexVolume[];
  /** The node's folders that may be mounted. Any, if empty. */
  allowedHostPaths?: AllowedHostPath[];
  /** How `/proc` may be mounted. Only `Default`, if empty. */
  allowedProcMountTypes?: ("Default" | "Unmasked")[];
  /** Sysctls to permit beyond the safe ones. A trailing `*` matches a prefix. */
  allowedUnsafeSysctls?: string[];
  /** Capabilities given to every container that does not drop them. */
  defaultAddCapabilities?: string[];
  /** Filled in where a container leaves that setting out. */
  defaultAllowPrivilegeEscalation?: boolean;
  /** Sysctls to refuse, even safe ones. A trailing `*` matches a prefix. */
  forbiddenSysctls?: string[];
  /** Which group may own the pod's volumes. */
  fsGroup: FSGroupStrategyOptions;
  /** Whether a pod may share the node's IPC namespace. */
  hostIPC?: boolean;
  /** Whether a pod may share the node's network. */
  hostNetwork?: boolean;
  /** Whether a pod may see the node's processes. */
  hostPID?: boolean;
  /** The node's ports that a pod may take. None, if empty. */
  hostPorts?: HostPortRange[];
  /** Whether a container may be privileged. */
  privileged?: boolean;
  /** Demands a read-only root file system, and fills that setting in. */
  readOnlyRootFilesystem?: boolean;
  /** Capabilities taken from every container. */
  requiredDropCapabilities?: string[];
  /** Which primary group a container may have. Any, if absent. */
  runAsGroup?: RunAsGroupStrategyOptions;
  /** Which user a container may run as. */
  runAsUser: RunAsUserStrategyOptions;
  /** Which RuntimeClass a pod may name. Any, if absent. */
  runtimeClass?: RuntimeClassStrategyOptions;
  /** Which SELinux label a pod may have. */
  seLinux: SELinuxStrategyOptions;
  /** Which extra groups a pod may have. */
  supplementalGroups: SupplementalGroupsStrategyOptions;
  /** The types of volume that a pod may have. None, if empty. */
  volumes?: ("*" | "awsElasticBlockStore" | "azureDisk" | "azureFile" | "cephFS" | "cinder" | "configMap" | "csi" | "downwardAPI" | "emptyDir" | "ephemeral" | "fc" | "flexVolume" | "flocker" | "gcePersistentDisk" | "gitRepo" | "glusterfs" | "hostPath" | "iscsi" | "nfs" | "persistentVolumeClaim" | "photonPersistentDisk" | "portworxVolume" | "projected" | "quobyte" | "rbd" | "scaleIO" | "secret" | "storageos" | "vsphereVolume")[];
};

/** A driver that inline CSI volumes may use. */
export type AllowedCSIDriver = {
  /** The name under which the driver registers. */
  name: string;
};

/** A driver that flex volumes may use. */
export type AllowedFlexVolume = {
  /** The driver's name, such as `example/lvm`. */
  driver: string;
};

/** A folder of the node that may be mounted, with all that is under it. */
export type AllowedHostPath = {
  /** Matched by whole segments: `/var/log` covers `/var/log/app`, not `/var/logs`. */
  pathPrefix?: string;
  /** Demands that every mount of it is read-only. */
  readOnly?: boolean;
};

/** A run of the node's ports. */
export type HostPortRange = {
  /** The last port allowed. */
  max: number;
  /** The first port allowed. */
  min: number;
};

/** A run of user or group IDs. */
export type IDRange = {
  /** The last ID allowed. */
  max: number;
  /** The first ID allowed. */
  min: number;
};

/** Limits a pod's `fsGroup`. */
export type FSGroupStrategyOptions = {
  /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
  ranges?: IDRange[];
  /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
  rule?: "MustRunAs" | "MayRunAs" | "RunAsAny";
};

/** Limits `runAsGroup`. */
export type RunAsGroupStrategyOptions = {
  /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
  ranges?: IDRange[];
  /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
  rule: "MustRunAs" | "MayRunAs" | "RunAsAny";
};

/** Limits `runAsUser`. */
export type RunAsUserStrategyOptions = {
  /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
  ranges?: IDRange[];
  /** `MustRunAs` demands an ID in range, `MustRunAsNonRoot` any but 0, and `RunAsAny` allows all. */
  rule: "MustRunAs" | "MustRunAsNonRoot" | "RunAsAny";
};

/** Limits a pod's `runtimeClassName`. */
export type RuntimeClassStrategyOptions = {
  /** The classes that a pod may name. `*` allows all. */
  allowedRuntimeClassNames: string[];
  /** Filled in where a pod names none. It must be an allowed one. */
  defaultRuntimeClassName?: string;
};

/** Limits the SELinux label of a pod and its containers. */
export type SELinuxStrategyOptions = {
  /** `MustRunAs` demands the label given here, and `RunAsAny` allows all. */
  rule: "MustRunAs" | "RunAsAny";
  /** The label that `MustRunAs` demands and fills in. */
  seLinuxOptions?: SELinuxOptions;
};

/** Limits a pod's `supplementalGroups`. */
export type SupplementalGroupsStrategyOptions = {
  /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
  ranges?: IDRange[];
  /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
  rule?: "MustRunAs" | "MayRunAs" | "RunAsAny";
};

/** Picks objects by their labels. Every part must hold, so an empty selector picks everything. */
export type LabelSelector = {
  /** Tests on a label's presence or value. */
  matchExpressions?: LabelSelectorRequirement[];
  /** Labels that must have exactly these values. */
  matchLabels?: Record<string, string>;
};

/** One test on one label. */
export type LabelSelectorRequirement = {
  /** The label's name. */
  key: string;
  /** The test. `NotIn` also passes a missing label. */
  operator: "In" | "NotIn" | "Exists" | "DoesNotExist";
  /** At least one value for `In` and `NotIn`, and none for the other two. */
  values?: string[];
};

/** One fact that a controller reports about an object. */
export type Condition = {
  /** When `status` last changed, in RFC 3339. */
  lastTransitionTime: string;
  /** An explanation for people. */
  message: string;
  /** The `metadata.generation` that the controller looked at. */
  observedGeneration?: number;
  /** An explanation for programs, as one CamelCase word. */
  reason: string;
  /** Whether the fact holds. */
  status: "True" | "False" | "Unknown";
  /** Which fact this is, such as `DisruptionAllowed`. */
  type: string;
};

/** The four parts of an SELinux label. */
export type SELinuxOptions = {
  /** The sensitivity and categories, such as `s0:c123,c456`. */
  level?: string;
  /** The role, such as `system_r`. */
  role?: string;
  /** The type, such as `container_t`. */
  type?: string;
  /** The user, such as `system_u`. */
  user?: string;
};
