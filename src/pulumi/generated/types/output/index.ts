// Generated from tools/policy-types by `npm run generate:types`. Do not edit.
export declare namespace admissionregistration.v1 {
  /** Rules in CEL that judge requests. It needs a binding to act. */
  export interface ValidatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1";
    /** The kind of object. */
    kind: "ValidatingAdmissionPolicy";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: ValidatingAdmissionPolicySpec;
    /** What the cluster last reported about it. */
    status: ValidatingAdmissionPolicyStatus;
  }

  /** Puts a validating policy to work, with a scope and params. */
  export interface ValidatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1";
    /** The kind of object. */
    kind: "ValidatingAdmissionPolicyBinding";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: ValidatingAdmissionPolicyBindingSpec;
  }

  /** Changes in CEL to incoming objects. It needs a binding to act. */
  export interface MutatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1";
    /** The kind of object. */
    kind: "MutatingAdmissionPolicy";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: MutatingAdmissionPolicySpec;
  }

  /** Puts a mutating policy to work, with a scope and params. */
  export interface MutatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1";
    /** The kind of object. */
    kind: "MutatingAdmissionPolicyBinding";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: MutatingAdmissionPolicyBindingSpec;
  }

  /** Which requests a validating policy judges, and how. */
  export interface ValidatingAdmissionPolicySpec {
    /** Values to write into the request's audit event. */
    auditAnnotations: AuditAnnotation[];
    /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
    failurePolicy: "Fail" | "Ignore";
    /** Up to 64 further tests on a matched request. One false one skips it. */
    matchConditions: MatchCondition[];
    /** The requests that the policy is about. It needs at least one rule. */
    matchConstraints: MatchResources;
    /** The kind of object that expressions see as `params`. Each binding picks which. */
    paramKind: ParamKind;
    /** Named expressions, read as `variables.NAME`. Each may use those before it. */
    variables: Variable[];
    /** The rules. It may be empty only if there are audit annotations. */
    validations: Validation[];
  }

  export type ValidatingAdmissionPolicySpecPatch = ValidatingAdmissionPolicySpec;

  /** What the controller manager found when it looked over a policy. */
  export interface ValidatingAdmissionPolicyStatus {
    /** Facts about the policy's state. */
    conditions: meta.v1.Condition[];
    /** The `metadata.generation` that this status describes. */
    observedGeneration: number;
    /** Present once the expressions have been checked against the matched kinds. */
    typeChecking: TypeChecking;
  }

  export type ValidatingAdmissionPolicyStatusPatch = ValidatingAdmissionPolicyStatus;

  /** Where a validating policy applies, and what a failed rule leads to. */
  export interface ValidatingAdmissionPolicyBindingSpec {
    /** Narrows the policy's own `matchConstraints`. It can never widen them. */
    matchResources: MatchResources;
    /** The objects to use as `params`, if the policy has a `paramKind`. */
    paramRef: ParamRef;
    /** The policy to enforce. While no policy has this name, the binding does nothing. */
    policyName: string;
    /** What a failed rule leads to. At least one is needed, and `Deny` cannot go with `Warn`. */
    validationActions: ("Deny" | "Warn" | "Audit")[];
  }

  export type ValidatingAdmissionPolicyBindingSpecPatch = ValidatingAdmissionPolicyBindingSpec;

  /** Which objects a mutating policy changes, and how. */
  export interface MutatingAdmissionPolicySpec {
    /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
    failurePolicy: "Fail" | "Ignore";
    /** Up to 64 further tests on a matched request. One false one skips it. */
    matchConditions: MatchCondition[];
    /** The requests that the policy is about. It needs at least one rule. */
    matchConstraints: MatchResources;
    /** The kind of object that expressions see as `params`. Each binding picks which. */
    paramKind: ParamKind;
    /** Named expressions, read as `variables.NAME`. Each may use those before it. */
    variables: Variable[];
    /** The changes, made in order. At least one is needed. */
    mutations: Mutation[];
    /** `IfNeeded` runs the policy once more if something else changes the object after it. The server requires a value. */
    reinvocationPolicy: "Never" | "IfNeeded";
  }

  export type MutatingAdmissionPolicySpecPatch = MutatingAdmissionPolicySpec;

  /** Where a mutating policy applies. */
  export interface MutatingAdmissionPolicyBindingSpec {
    /** Narrows the policy's own `matchConstraints`. It can never widen them. */
    matchResources: MatchResources;
    /** The objects to use as `params`, if the policy has a `paramKind`. */
    paramRef: ParamRef;
    /** The policy to enforce. While no policy has this name, the binding does nothing. */
    policyName: string;
  }

  export type MutatingAdmissionPolicyBindingSpecPatch = MutatingAdmissionPolicyBindingSpec;

  /** One rule of a validating policy. */
  export interface Validation {
    /** CEL that is true of a good request. It can read `object`, `oldObject`, `request`, `params`, `namespaceObject`, `variables` and `authorizer`. */
    expression: string;
    /** One line to show when the rule fails. Without it, the expression is quoted. */
    message: string;
    /** CEL that builds the message. If it fails or is blank, `message` is used. */
    messageExpression: string;
    /** Picks the HTTP status of a denial. `Invalid` (422) by default. */
    reason: "Forbidden" | "Invalid" | "RequestEntityTooLarge" | "Unauthorized";
  }

  export type ValidationPatch = Validation;

  /** One value for the audit log. */
  export interface AuditAnnotation {
    /** Its name, which the log prefixes with the policy's name and a slash. */
    key: string;
    /** CEL that gives a string. Null or an empty string writes nothing. */
    valueExpression: string;
  }

  export type AuditAnnotationPatch = AuditAnnotation;

  /** One change that a mutating policy makes. */
  export interface Mutation {
    /** The change, when `patchType` is `ApplyConfiguration`. */
    applyConfiguration: ApplyConfiguration;
    /** The change, when `patchType` is `JSONPatch`. */
    jsonPatch: JSONPatch;
    /** Which of the other two fields is set. */
    patchType: "ApplyConfiguration" | "JSONPatch";
  }

  export type MutationPatch = Mutation;

  /** A change written as a partial object, merged as server-side apply would merge it. */
  export interface ApplyConfiguration {
    /** CEL such as `Object{spec: Object.spec{replicas: 2}}`. */
    expression: string;
  }

  export type ApplyConfigurationPatch = ApplyConfiguration;

  /** A change written as RFC 6902 operations. */
  export interface JSONPatch {
    /** CEL such as `[JSONPatch{op: 'add', path: '/spec/replicas', value: 2}]`. */
    expression: string;
  }

  export type JSONPatchPatch = JSONPatch;

  /** A test that decides whether a policy looks at a request. */
  export interface MatchCondition {
    /** CEL that is true of the requests to look at. */
    expression: string;
    /** Unique within the policy. Error messages quote it. */
    name: string;
  }

  export type MatchConditionPatch = MatchCondition;

  /** A named expression, evaluated when first read and then remembered. */
  export interface Variable {
    /** CEL that gives the value. */
    expression: string;
    /** A CEL identifier, unique within the policy. */
    name: string;
  }

  export type VariablePatch = Variable;

  /** A set of requests. A request must pass both selectors and one rule, and not be excluded. */
  export interface MatchResources {
    /** Requests to leave out, even if a rule has them. */
    excludeResourceRules: NamedRuleWithOperations[];
    /** With `Equivalent`, the default, a rule also covers the same resource under its other versions. */
    matchPolicy: "Equivalent" | "Exact";
    /** Tests the labels of the object's namespace, or a Namespace's own. Other cluster-wide objects always pass. */
    namespaceSelector: meta.v1.LabelSelector;
    /** Tests the object's labels. Either the new or the old object may pass. */
    objectSelector: meta.v1.LabelSelector;
    /** Requests to take in. A binding without any takes in all. */
    resourceRules: NamedRuleWithOperations[];
  }

  export type MatchResourcesPatch = MatchResources;

  /** Some operations on some resources. */
  export interface NamedRuleWithOperations {
    /** API groups: `""` is the core group, and `*` alone is every group. */
    apiGroups: string[];
    /** Versions such as `v1`, or `*` alone. */
    apiVersions: string[];
    /** Operations, or `*` alone. */
    operations: ("CREATE" | "UPDATE" | "DELETE" | "CONNECT" | "*")[];
    /** Only objects with these names. Any name, if empty. */
    resourceNames: string[];
    /** Plurals such as `pods` or `pods/exec`. `*` leaves subresources out; `*\/*` has all. */
    resources: string[];
    /** Only cluster-wide or only namespaced resources. `*` by default. */
    scope: "Cluster" | "Namespaced" | "*";
  }

  export type NamedRuleWithOperationsPatch = NamedRuleWithOperations;

  /** The kind of a policy's params. */
  export interface ParamKind {
    /** Its API group and version, such as `v1` or `example.com/v1`. */
    apiVersion: string;
    /** Its kind, such as `ConfigMap`. */
    kind: string;
  }

  export type ParamKindPatch = ParamKind;

  /** Picks a binding's params, by name or by selector. */
  export interface ParamRef {
    /** The one object to use. It cannot go with `selector`. */
    name: string;
    /** Where to look for a namespaced kind. By default, in the request's own namespace. */
    namespace: string;
    /** When nothing is found, `Allow` skips the policy and `Deny` leaves it to `failurePolicy`. */
    parameterNotFoundAction: "Allow" | "Deny";
    /** The objects to use. The policy runs once for each. */
    selector: meta.v1.LabelSelector;
  }

  export type ParamRefPatch = ParamRef;

  /** The outcome of checking a policy's expressions against the kinds that it matches. */
  export interface TypeChecking {
    /** Doubtful expressions. They do not stop the policy. */
    expressionWarnings: ExpressionWarning[];
  }

  export type TypeCheckingPatch = TypeChecking;

  /** A type error in one expression. */
  export interface ExpressionWarning {
    /** The expression's path, such as `spec.validations[0].expression`. */
    fieldRef: string;
    /** What is wrong, for each kind that it is wrong for. */
    warning: string;
  }

  export type ExpressionWarningPatch = ExpressionWarning;
}

export declare namespace admissionregistration.v1beta1 {
  /** Rules in CEL that judge requests. It needs a binding to act. */
  export interface ValidatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1beta1";
    /** The kind of object. */
    kind: "ValidatingAdmissionPolicy";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: ValidatingAdmissionPolicySpec;
    /** What the cluster last reported about it. */
    status: ValidatingAdmissionPolicyStatus;
  }

  /** Puts a validating policy to work, with a scope and params. */
  export interface ValidatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1beta1";
    /** The kind of object. */
    kind: "ValidatingAdmissionPolicyBinding";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: ValidatingAdmissionPolicyBindingSpec;
  }

  /** Changes in CEL to incoming objects. It needs a binding to act. */
  export interface MutatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1beta1";
    /** The kind of object. */
    kind: "MutatingAdmissionPolicy";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: MutatingAdmissionPolicySpec;
  }

  /** Puts a mutating policy to work, with a scope and params. */
  export interface MutatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1beta1";
    /** The kind of object. */
    kind: "MutatingAdmissionPolicyBinding";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: MutatingAdmissionPolicyBindingSpec;
  }

  export type ValidatingAdmissionPolicySpec = admissionregistration.v1.ValidatingAdmissionPolicySpec;
  export type ValidatingAdmissionPolicySpecPatch = admissionregistration.v1.ValidatingAdmissionPolicySpecPatch;

  export type ValidatingAdmissionPolicyStatus = admissionregistration.v1.ValidatingAdmissionPolicyStatus;
  export type ValidatingAdmissionPolicyStatusPatch = admissionregistration.v1.ValidatingAdmissionPolicyStatusPatch;

  export type ValidatingAdmissionPolicyBindingSpec = admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec;
  export type ValidatingAdmissionPolicyBindingSpecPatch = admissionregistration.v1.ValidatingAdmissionPolicyBindingSpecPatch;

  export type MutatingAdmissionPolicySpec = admissionregistration.v1.MutatingAdmissionPolicySpec;
  export type MutatingAdmissionPolicySpecPatch = admissionregistration.v1.MutatingAdmissionPolicySpecPatch;

  export type MutatingAdmissionPolicyBindingSpec = admissionregistration.v1.MutatingAdmissionPolicyBindingSpec;
  export type MutatingAdmissionPolicyBindingSpecPatch = admissionregistration.v1.MutatingAdmissionPolicyBindingSpecPatch;

  export type Validation = admissionregistration.v1.Validation;
  export type ValidationPatch = admissionregistration.v1.ValidationPatch;

  export type AuditAnnotation = admissionregistration.v1.AuditAnnotation;
  export type AuditAnnotationPatch = admissionregistration.v1.AuditAnnotationPatch;

  export type Mutation = admissionregistration.v1.Mutation;
  export type MutationPatch = admissionregistration.v1.MutationPatch;

  export type ApplyConfiguration = admissionregistration.v1.ApplyConfiguration;
  export type ApplyConfigurationPatch = admissionregistration.v1.ApplyConfigurationPatch;

  export type JSONPatch = admissionregistration.v1.JSONPatch;
  export type JSONPatchPatch = admissionregistration.v1.JSONPatchPatch;

  export type MatchCondition = admissionregistration.v1.MatchCondition;
  export type MatchConditionPatch = admissionregistration.v1.MatchConditionPatch;

  export type Variable = admissionregistration.v1.Variable;
  export type VariablePatch = admissionregistration.v1.VariablePatch;

  export type MatchResources = admissionregistration.v1.MatchResources;
  export type MatchResourcesPatch = admissionregistration.v1.MatchResourcesPatch;

  export type NamedRuleWithOperations = admissionregistration.v1.NamedRuleWithOperations;
  export type NamedRuleWithOperationsPatch = admissionregistration.v1.NamedRuleWithOperationsPatch;

  export type ParamKind = admissionregistration.v1.ParamKind;
  export type ParamKindPatch = admissionregistration.v1.ParamKindPatch;

  export type ParamRef = admissionregistration.v1.ParamRef;
  export type ParamRefPatch = admissionregistration.v1.ParamRefPatch;

  export type TypeChecking = admissionregistration.v1.TypeChecking;
  export type TypeCheckingPatch = admissionregistration.v1.TypeCheckingPatch;

  export type ExpressionWarning = admissionregistration.v1.ExpressionWarning;
  export type ExpressionWarningPatch = admissionregistration.v1.ExpressionWarningPatch;
}

export declare namespace admissionregistration.v1alpha1 {
  /** Rules in CEL that judge requests. It needs a binding to act. */
  export interface ValidatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1alpha1";
    /** The kind of object. */
    kind: "ValidatingAdmissionPolicy";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: ValidatingAdmissionPolicySpec;
    /** What the cluster last reported about it. */
    status: ValidatingAdmissionPolicyStatus;
  }

  /** Puts a validating policy to work, with a scope and params. */
  export interface ValidatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1alpha1";
    /** The kind of object. */
    kind: "ValidatingAdmissionPolicyBinding";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: ValidatingAdmissionPolicyBindingSpec;
  }

  /** Changes in CEL to incoming objects. It needs a binding to act. */
  export interface MutatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1alpha1";
    /** The kind of object. */
    kind: "MutatingAdmissionPolicy";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: MutatingAdmissionPolicySpec;
  }

  /** Puts a mutating policy to work, with a scope and params. */
  export interface MutatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion: "admissionregistration.k8s.io/v1alpha1";
    /** The kind of object. */
    kind: "MutatingAdmissionPolicyBinding";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: MutatingAdmissionPolicyBindingSpec;
  }

  export type ValidatingAdmissionPolicySpec = admissionregistration.v1.ValidatingAdmissionPolicySpec;
  export type ValidatingAdmissionPolicySpecPatch = admissionregistration.v1.ValidatingAdmissionPolicySpecPatch;

  export type ValidatingAdmissionPolicyStatus = admissionregistration.v1.ValidatingAdmissionPolicyStatus;
  export type ValidatingAdmissionPolicyStatusPatch = admissionregistration.v1.ValidatingAdmissionPolicyStatusPatch;

  export type ValidatingAdmissionPolicyBindingSpec = admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec;
  export type ValidatingAdmissionPolicyBindingSpecPatch = admissionregistration.v1.ValidatingAdmissionPolicyBindingSpecPatch;

  export type MutatingAdmissionPolicySpec = admissionregistration.v1.MutatingAdmissionPolicySpec;
  export type MutatingAdmissionPolicySpecPatch = admissionregistration.v1.MutatingAdmissionPolicySpecPatch;

  export type MutatingAdmissionPolicyBindingSpec = admissionregistration.v1.MutatingAdmissionPolicyBindingSpec;
  export type MutatingAdmissionPolicyBindingSpecPatch = admissionregistration.v1.MutatingAdmissionPolicyBindingSpecPatch;

  export type Validation = admissionregistration.v1.Validation;
  export type ValidationPatch = admissionregistration.v1.ValidationPatch;

  export type AuditAnnotation = admissionregistration.v1.AuditAnnotation;
  export type AuditAnnotationPatch = admissionregistration.v1.AuditAnnotationPatch;

  export type Mutation = admissionregistration.v1.Mutation;
  export type MutationPatch = admissionregistration.v1.MutationPatch;

  export type ApplyConfiguration = admissionregistration.v1.ApplyConfiguration;
  export type ApplyConfigurationPatch = admissionregistration.v1.ApplyConfigurationPatch;

  export type JSONPatch = admissionregistration.v1.JSONPatch;
  export type JSONPatchPatch = admissionregistration.v1.JSONPatchPatch;

  export type MatchCondition = admissionregistration.v1.MatchCondition;
  export type MatchConditionPatch = admissionregistration.v1.MatchConditionPatch;

  export type Variable = admissionregistration.v1.Variable;
  export type VariablePatch = admissionregistration.v1.VariablePatch;

  export type MatchResources = admissionregistration.v1.MatchResources;
  export type MatchResourcesPatch = admissionregistration.v1.MatchResourcesPatch;

  export type NamedRuleWithOperations = admissionregistration.v1.NamedRuleWithOperations;
  export type NamedRuleWithOperationsPatch = admissionregistration.v1.NamedRuleWithOperationsPatch;

  export type ParamKind = admissionregistration.v1.ParamKind;
  export type ParamKindPatch = admissionregistration.v1.ParamKindPatch;

  export type ParamRef = admissionregistration.v1.ParamRef;
  export type ParamRefPatch = admissionregistration.v1.ParamRefPatch;

  export type TypeChecking = admissionregistration.v1.TypeChecking;
  export type TypeCheckingPatch = admissionregistration.v1.TypeCheckingPatch;

  export type ExpressionWarning = admissionregistration.v1.ExpressionWarning;
  export type ExpressionWarningPatch = admissionregistration.v1.ExpressionWarningPatch;
}

export declare namespace policy.v1 {
  /** Limits how many of a set of pods may be evicted at one time. */
  export interface PodDisruptionBudget {
    /** The API group and version. */
    apiVersion: "policy/v1";
    /** The kind of object. */
    kind: "PodDisruptionBudget";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: PodDisruptionBudgetSpec;
    /** What the cluster last reported about it. */
    status: PodDisruptionBudgetStatus;
  }

  /** Which pods a budget guards, and how many it can spare. Set only one of the two limits. */
  export interface PodDisruptionBudgetSpec {
    /** How many may be down: a count, or a share such as `25%`, rounded up. */
    maxUnavailable: number | string;
    /** How many must stay up: a count, or a share such as `75%`, rounded up. */
    minAvailable: number | string;
    /** The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1. */
    selector: meta.v1.LabelSelector;
    /** When a running pod that is not ready may go: by default only while the budget is met, or else always. */
    unhealthyPodEvictionPolicy: "IfHealthyBudget" | "AlwaysAllow";
  }

  export type PodDisruptionBudgetSpecPatch = PodDisruptionBudgetSpec;

  /** The disruption controller's latest count of a budget's pods. */
  export interface PodDisruptionBudgetStatus {
    /** `DisruptionAllowed` says whether a pod may go, and why. */
    conditions: meta.v1.Condition[];
    /** How many of the pods are ready. */
    currentHealthy: number;
    /** How many must be ready. */
    desiredHealthy: number;
    /** Pods that were evicted but are still there, with the time of each. */
    disruptedPods: Record<string, string>;
    /** How many may be evicted now. */
    disruptionsAllowed: number;
    /** How many pods the budget counts on. */
    expectedPods: number;
    /** The `metadata.generation` counted for. While it lags, evictions are refused. */
    observedGeneration: number;
  }

  export type PodDisruptionBudgetStatusPatch = PodDisruptionBudgetStatus;
}

export declare namespace policy.v1beta1 {
  /** Limits how many of a set of pods may be evicted at one time. */
  export interface PodDisruptionBudget {
    /** The API group and version. */
    apiVersion: "policy/v1beta1";
    /** The kind of object. */
    kind: "PodDisruptionBudget";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: PodDisruptionBudgetSpec;
    /** What the cluster last reported about it. */
    status: PodDisruptionBudgetStatus;
  }

  /** What the pods of those who may `use` it can ask of a node. Served up to Kubernetes 1.24. */
  export interface PodSecurityPolicy {
    /** The API group and version. */
    apiVersion: "policy/v1beta1";
    /** The kind of object. */
    kind: "PodSecurityPolicy";
    /** The object's name, labels and annotations. */
    metadata: meta.v1.ObjectMeta;
    /** What the object asks for. */
    spec: PodSecurityPolicySpec;
  }

  /** Which pods a budget guards, and how many it can spare. Set only one of the two limits. */
  export interface PodDisruptionBudgetSpec {
    /** How many may be down: a count, or a share such as `25%`, rounded up. */
    maxUnavailable: number | string;
    /** How many must stay up: a count, or a share such as `75%`, rounded up. */
    minAvailable: number | string;
    /** The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1. */
    selector: meta.v1.LabelSelector;
  }

  export type PodDisruptionBudgetSpecPatch = PodDisruptionBudgetSpec;

  export type PodDisruptionBudgetStatus = policy.v1.PodDisruptionBudgetStatus;
  export type PodDisruptionBudgetStatusPatch = policy.v1.PodDisruptionBudgetStatusPatch;

  /** What a PodSecurityPolicy permits, and what it fills in. */
  export interface PodSecurityPolicySpec {
    /** Whether a process may gain more rights than its parent. True by default. */
    allowPrivilegeEscalation: boolean;
    /** The drivers that inline CSI volumes may use. Any, if empty. */
    allowedCSIDrivers: AllowedCSIDriver[];
    /** Linux capabilities that a container may add. `*` allows all. */
    allowedCapabilities: string[];
    /** The drivers that flex volumes may use. Any, if empty. */
    allowedFlexVolumes: AllowedFlexVolume[];
    /** The node's folders that may be mounted. Any, if empty. */
    allowedHostPaths: AllowedHostPath[];
    /** How `/proc` may be mounted. Only `Default`, if empty. */
    allowedProcMountTypes: ("Default" | "Unmasked")[];
    /** Sysctls to permit beyond the safe ones. A trailing `*` matches a prefix. */
    allowedUnsafeSysctls: string[];
    /** Capabilities given to every container that does not drop them. */
    defaultAddCapabilities: string[];
    /** Filled in where a container leaves that setting out. */
    defaultAllowPrivilegeEscalation: boolean;
    /** Sysctls to refuse, even safe ones. A trailing `*` matches a prefix. */
    forbiddenSysctls: string[];
    /** Which group may own the pod's volumes. */
    fsGroup: FSGroupStrategyOptions;
    /** Whether a pod may share the node's IPC namespace. */
    hostIPC: boolean;
    /** Whether a pod may share the node's network. */
    hostNetwork: boolean;
    /** Whether a pod may see the node's processes. */
    hostPID: boolean;
    /** The node's ports that a pod may take. None, if empty. */
    hostPorts: HostPortRange[];
    /** Whether a container may be privileged. */
    privileged: boolean;
    /** Demands a read-only root file system, and fills that setting in. */
    readOnlyRootFilesystem: boolean;
    /** Capabilities taken from every container. */
    requiredDropCapabilities: string[];
    /** Which primary group a container may have. Any, if absent. */
    runAsGroup: RunAsGroupStrategyOptions;
    /** Which user a container may run as. */
    runAsUser: RunAsUserStrategyOptions;
    /** Which RuntimeClass a pod may name. Any, if absent. */
    runtimeClass: RuntimeClassStrategyOptions;
    /** Which SELinux label a pod may have. */
    seLinux: SELinuxStrategyOptions;
    /** Which extra groups a pod may have. */
    supplementalGroups: SupplementalGroupsStrategyOptions;
    /** The types of volume that a pod may have. None, if empty. */
    volumes: ("*" | "awsElasticBlockStore" | "azureDisk" | "azureFile" | "cephFS" | "cinder" | "configMap" | "csi" | "downwardAPI" | "emptyDir" | "ephemeral" | "fc" | "flexVolume" | "flocker" | "gcePersistentDisk" | "gitRepo" | "glusterfs" | "hostPath" | "iscsi" | "nfs" | "persistentVolumeClaim" | "photonPersistentDisk" | "portworxVolume" | "projected" | "quobyte" | "rbd" | "scaleIO" | "secret" | "storageos" | "vsphereVolume")[];
  }

  export type PodSecurityPolicySpecPatch = PodSecurityPolicySpec;

  /** A driver that inline CSI volumes may use. */
  export interface AllowedCSIDriver {
    /** The name under which the driver registers. */
    name: string;
  }

  export type AllowedCSIDriverPatch = AllowedCSIDriver;

  /** A driver that flex volumes may use. */
  export interface AllowedFlexVolume {
    /** The driver's name, such as `example/lvm`. */
    driver: string;
  }

  export type AllowedFlexVolumePatch = AllowedFlexVolume;

  /** A folder of the node that may be mounted, with all that is under it. */
  export interface AllowedHostPath {
    /** Matched by whole segments: `/var/log` covers `/var/log/app`, not `/var/logs`. */
    pathPrefix: string;
    /** Demands that every mount of it is read-only. */
    readOnly: boolean;
  }

  export type AllowedHostPathPatch = AllowedHostPath;

  /** A run of the node's ports. */
  export interface HostPortRange {
    /** The last port allowed. */
    max: number;
    /** The first port allowed. */
    min: number;
  }

  export type HostPortRangePatch = HostPortRange;

  /** A run of user or group IDs. */
  export interface IDRange {
    /** The last ID allowed. */
    max: number;
    /** The first ID allowed. */
    min: number;
  }

  export type IDRangePatch = IDRange;

  /** Limits a pod's `fsGroup`. */
  export interface FSGroupStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges: IDRange[];
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule: "MustRunAs" | "MayRunAs" | "RunAsAny";
  }

  export type FSGroupStrategyOptionsPatch = FSGroupStrategyOptions;

  /** Limits `runAsGroup`. */
  export interface RunAsGroupStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges: IDRange[];
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule: "MustRunAs" | "MayRunAs" | "RunAsAny";
  }

  export type RunAsGroupStrategyOptionsPatch = RunAsGroupStrategyOptions;

  /** Limits `runAsUser`. */
  export interface RunAsUserStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges: IDRange[];
    /** `MustRunAs` demands an ID in range, `MustRunAsNonRoot` any but 0, and `RunAsAny` allows all. */
    rule: "MustRunAs" | "MustRunAsNonRoot" | "RunAsAny";
  }

  export type RunAsUserStrategyOptionsPatch = RunAsUserStrategyOptions;

  /** Limits a pod's `runtimeClassName`. */
  export interface RuntimeClassStrategyOptions {
    /** The classes that a pod may name. `*` allows all. */
    allowedRuntimeClassNames: string[];
    /** Filled in where a pod names none. It must be an allowed one. */
    defaultRuntimeClassName: string;
  }

  export type RuntimeClassStrategyOptionsPatch = RuntimeClassStrategyOptions;

  /** Limits the SELinux label of a pod and its containers. */
  export interface SELinuxStrategyOptions {
    /** `MustRunAs` demands the label given here, and `RunAsAny` allows all. */
    rule: "MustRunAs" | "RunAsAny";
    /** The label that `MustRunAs` demands and fills in. */
    seLinuxOptions: core.v1.SELinuxOptions;
  }

  export type SELinuxStrategyOptionsPatch = SELinuxStrategyOptions;

  /** Limits a pod's `supplementalGroups`. */
  export interface SupplementalGroupsStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges: IDRange[];
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule: "MustRunAs" | "MayRunAs" | "RunAsAny";
  }

  export type SupplementalGroupsStrategyOptionsPatch = SupplementalGroupsStrategyOptions;
}

export declare namespace meta.v1 {
  /** Picks objects by their labels. Every part must hold, so an empty selector picks everything. */
  export interface LabelSelector {
    /** Tests on a label's presence or value. */
    matchExpressions: LabelSelectorRequirement[];
    /** Labels that must have exactly these values. */
    matchLabels: Record<string, string>;
  }

  export type LabelSelectorPatch = LabelSelector;

  /** One test on one label. */
  export interface LabelSelectorRequirement {
    /** The label's name. */
    key: string;
    /** The test. `NotIn` also passes a missing label. */
    operator: "In" | "NotIn" | "Exists" | "DoesNotExist";
    /** At least one value for `In` and `NotIn`, and none for the other two. */
    values: string[];
  }

  export type LabelSelectorRequirementPatch = LabelSelectorRequirement;

  /** One fact that a controller reports about an object. */
  export interface Condition {
    /** When `status` last changed, in RFC 3339. */
    lastTransitionTime: string;
    /** An explanation for people. */
    message: string;
    /** The `metadata.generation` that the controller looked at. */
    observedGeneration: number;
    /** An explanation for programs, as one CamelCase word. */
    reason: string;
    /** Whether the fact holds. */
    status: "True" | "False" | "Unknown";
    /** Which fact this is, such as `DisruptionAllowed`. */
    type: string;
  }

  export type ConditionPatch = Condition;

  /** What identifies an object, and the bookkeeping that every kind shares. */
  export interface ObjectMeta {
    /** Free-form notes for tools. Selectors cannot see them. */
    annotations: Record<string, string>;
    /** Obsolete: no server keeps it, and 1.25 dropped the field. */
    clusterName: string;
    /** When the object was created. The server sets it. */
    creationTimestamp: string;
    /** How long a deleted object may linger. The server sets it. */
    deletionGracePeriodSeconds: number;
    /** Present once deletion has been asked for. The server sets it. */
    deletionTimestamp: string;
    /** Clean-up steps. A deleted object stays until this list is empty. */
    finalizers: string[];
    /** A prefix for a random name. Server-side apply cannot use it. */
    generateName: string;
    /** Counts the changes to `spec`. The server sets it. */
    generation: number;
    /** Tags that selectors match. */
    labels: Record<string, string>;
    /** Which manager owns which fields. The server keeps it. */
    managedFields: ManagedFieldsEntry[];
    /** Unique among objects of the kind in a namespace. A new name means a new object. */
    name: string;
    /** Where a namespaced object lives. Cluster-wide kinds have none. */
    namespace: string;
    /** Once all of these are gone, this object is collected too. */
    ownerReferences: OwnerReference[];
    /** An opaque mark that changes with every write. The server sets it. */
    resourceVersion: string;
    /** Obsolete: servers no longer fill it in. */
    selfLink: string;
    /** Tells this object from any other that has had its name. The server sets it. */
    uid: string;
  }

  export type ObjectMetaPatch = ObjectMeta;

  /** The fields that one manager owns. */
  export interface ManagedFieldsEntry {
    /** The version in which the fields are named. */
    apiVersion: string;
    /** The encoding of the field set, always `FieldsV1`. */
    fieldsType: string;
    /** The field set, as a tree. */
    fieldsV1: unknown;
    /** The name that the client gave itself. */
    manager: string;
    /** Whether it wrote by server-side apply or in any other way. */
    operation: "Apply" | "Update";
    /** The subresource written through, such as `status`. */
    subresource: string;
    /** When the manager last changed something. */
    time: string;
  }

  export type ManagedFieldsEntryPatch = ManagedFieldsEntry;

  /** Points at an owner, which is cluster-wide or in the same namespace. */
  export interface OwnerReference {
    /** The owner's API group and version. */
    apiVersion: string;
    /** Makes a foreground delete of the owner wait for this object. */
    blockOwnerDeletion: boolean;
    /** Marks the one owner that manages this object. */
    controller: boolean;
    /** The owner's kind. */
    kind: string;
    /** The owner's name. */
    name: string;
    /** The owner's `metadata.uid`. */
    uid: string;
  }

  export type OwnerReferencePatch = OwnerReference;
}

export declare namespace core.v1 {
  /** The four parts of an SELinux label. */
  export interface SELinuxOptions {
    /** The sensitivity and categories, such as `s0:c123,c456`. */
    level: string;
    /** The role, such as `system_r`. */
    role: string;
    /** The type, such as `container_t`. */
    type: string;
    /** The user, such as `system_u`. */
    user: string;
  }

  export type SELinuxOptionsPatch = SELinuxOptions;
}
