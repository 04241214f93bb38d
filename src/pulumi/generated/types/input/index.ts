// Generated from tools/policy-types by `npm run generate:types`. Do not edit.
import type { Input } from "@pulumi/pulumi";

export declare namespace admissionregistration.v1 {
  /** Rules in CEL that judge requests. It needs a binding to act. */
  export interface ValidatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1" | undefined>;
    /** The kind of object. */
    kind?: Input<"ValidatingAdmissionPolicy" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<ValidatingAdmissionPolicySpec | undefined>;
    /** What the cluster last reported about it. */
    status?: Input<ValidatingAdmissionPolicyStatus | undefined>;
  }

  /** Puts a validating policy to work, with a scope and params. */
  export interface ValidatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1" | undefined>;
    /** The kind of object. */
    kind?: Input<"ValidatingAdmissionPolicyBinding" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<ValidatingAdmissionPolicyBindingSpec | undefined>;
  }

  /** Changes in CEL to incoming objects. It needs a binding to act. */
  export interface MutatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1" | undefined>;
    /** The kind of object. */
    kind?: Input<"MutatingAdmissionPolicy" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<MutatingAdmissionPolicySpec | undefined>;
  }

  /** Puts a mutating policy to work, with a scope and params. */
  export interface MutatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1" | undefined>;
    /** The kind of object. */
    kind?: Input<"MutatingAdmissionPolicyBinding" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<MutatingAdmissionPolicyBindingSpec | undefined>;
  }

  /** Which requests a validating policy judges, and how. */
  export interface ValidatingAdmissionPolicySpec {
    /** Values to write into the request's audit event. */
    auditAnnotations?: Input<Input<AuditAnnotation>[] | undefined>;
    /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
    failurePolicy?: Input<"Fail" | "Ignore" | undefined>;
    /** Up to 64 further tests on a matched request. One false one skips it. */
    matchConditions?: Input<Input<MatchCondition>[] | undefined>;
    /** The requests that the policy is about. It needs at least one rule. */
    matchConstraints?: Input<MatchResources | undefined>;
    /** The kind of object that expressions see as `params`. Each binding picks which. */
    paramKind?: Input<ParamKind | undefined>;
    /** Named expressions, read as `variables.NAME`. Each may use those before it. */
    variables?: Input<Input<Variable>[] | undefined>;
    /** The rules. It may be empty only if there are audit annotations. */
    validations?: Input<Input<Validation>[] | undefined>;
  }

  /** Which requests a validating policy judges, and how. Here every field is optional. */
  export interface ValidatingAdmissionPolicySpecPatch {
    /** Values to write into the request's audit event. */
    auditAnnotations?: Input<Input<AuditAnnotationPatch>[] | undefined>;
    /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
    failurePolicy?: Input<"Fail" | "Ignore" | undefined>;
    /** Up to 64 further tests on a matched request. One false one skips it. */
    matchConditions?: Input<Input<MatchConditionPatch>[] | undefined>;
    /** The requests that the policy is about. It needs at least one rule. */
    matchConstraints?: Input<MatchResourcesPatch | undefined>;
    /** The kind of object that expressions see as `params`. Each binding picks which. */
    paramKind?: Input<ParamKindPatch | undefined>;
    /** Named expressions, read as `variables.NAME`. Each may use those before it. */
    variables?: Input<Input<VariablePatch>[] | undefined>;
    /** The rules. It may be empty only if there are audit annotations. */
    validations?: Input<Input<ValidationPatch>[] | undefined>;
  }

  /** What the controller manager found when it looked over a policy. */
  export interface ValidatingAdmissionPolicyStatus {
    /** Facts about the policy's state. */
    conditions?: Input<Input<meta.v1.Condition>[] | undefined>;
    /** The `metadata.generation` that this status describes. */
    observedGeneration?: Input<number | undefined>;
    /** Present once the expressions have been checked against the matched kinds. */
    typeChecking?: Input<TypeChecking | undefined>;
  }

  /** What the controller manager found when it looked over a policy. Here every field is optional. */
  export interface ValidatingAdmissionPolicyStatusPatch {
    /** Facts about the policy's state. */
    conditions?: Input<Input<meta.v1.ConditionPatch>[] | undefined>;
    /** The `metadata.generation` that this status describes. */
    observedGeneration?: Input<number | undefined>;
    /** Present once the expressions have been checked against the matched kinds. */
    typeChecking?: Input<TypeCheckingPatch | undefined>;
  }

  /** Where a validating policy applies, and what a failed rule leads to. */
  export interface ValidatingAdmissionPolicyBindingSpec {
    /** Narrows the policy's own `matchConstraints`. It can never widen them. */
    matchResources?: Input<MatchResources | undefined>;
    /** The objects to use as `params`, if the policy has a `paramKind`. */
    paramRef?: Input<ParamRef | undefined>;
    /** The policy to enforce. While no policy has this name, the binding does nothing. */
    policyName?: Input<string | undefined>;
    /** What a failed rule leads to. At least one is needed, and `Deny` cannot go with `Warn`. */
    validationActions?: Input<Input<"Deny" | "Warn" | "Audit">[] | undefined>;
  }

  /** Where a validating policy applies, and what a failed rule leads to. Here every field is optional. */
  export interface ValidatingAdmissionPolicyBindingSpecPatch {
    /** Narrows the policy's own `matchConstraints`. It can never widen them. */
    matchResources?: Input<MatchResourcesPatch | undefined>;
    /** The objects to use as `params`, if the policy has a `paramKind`. */
    paramRef?: Input<ParamRefPatch | undefined>;
    /** The policy to enforce. While no policy has this name, the binding does nothing. */
    policyName?: Input<string | undefined>;
    /** What a failed rule leads to. At least one is needed, and `Deny` cannot go with `Warn`. */
    validationActions?: Input<Input<"Deny" | "Warn" | "Audit">[] | undefined>;
  }

  /** Which objects a mutating policy changes, and how. */
  export interface MutatingAdmissionPolicySpec {
    /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
    failurePolicy?: Input<"Fail" | "Ignore" | undefined>;
    /** Up to 64 further tests on a matched request. One false one skips it. */
    matchConditions?: Input<Input<MatchCondition>[] | undefined>;
    /** The requests that the policy is about. It needs at least one rule. */
    matchConstraints?: Input<MatchResources | undefined>;
    /** The kind of object that expressions see as `params`. Each binding picks which. */
    paramKind?: Input<ParamKind | undefined>;
    /** Named expressions, read as `variables.NAME`. Each may use those before it. */
    variables?: Input<Input<Variable>[] | undefined>;
    /** The changes, made in order. At least one is needed. */
    mutations?: Input<Input<Mutation>[] | undefined>;
    /** `IfNeeded` runs the policy once more if something else changes the object after it. The server requires a value. */
    reinvocationPolicy?: Input<"Never" | "IfNeeded" | undefined>;
  }

  /** Which objects a mutating policy changes, and how. Here every field is optional. */
  export interface MutatingAdmissionPolicySpecPatch {
    /** What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default. */
    failurePolicy?: Input<"Fail" | "Ignore" | undefined>;
    /** Up to 64 further tests on a matched request. One false one skips it. */
    matchConditions?: Input<Input<MatchConditionPatch>[] | undefined>;
    /** The requests that the policy is about. It needs at least one rule. */
    matchConstraints?: Input<MatchResourcesPatch | undefined>;
    /** The kind of object that expressions see as `params`. Each binding picks which. */
    paramKind?: Input<ParamKindPatch | undefined>;
    /** Named expressions, read as `variables.NAME`. Each may use those before it. */
    variables?: Input<Input<VariablePatch>[] | undefined>;
    /** The changes, made in order. At least one is needed. */
    mutations?: Input<Input<MutationPatch>[] | undefined>;
    /** `IfNeeded` runs the policy once more if something else changes the object after it. The server requires a value. */
    reinvocationPolicy?: Input<"Never" | "IfNeeded" | undefined>;
  }

  /** Where a mutating policy applies. */
  export interface MutatingAdmissionPolicyBindingSpec {
    /** Narrows the policy's own `matchConstraints`. It can never widen them. */
    matchResources?: Input<MatchResources | undefined>;
    /** The objects to use as `params`, if the policy has a `paramKind`. */
    paramRef?: Input<ParamRef | undefined>;
    /** The policy to enforce. While no policy has this name, the binding does nothing. */
    policyName?: Input<string | undefined>;
  }

  /** Where a mutating policy applies. Here every field is optional. */
  export interface MutatingAdmissionPolicyBindingSpecPatch {
    /** Narrows the policy's own `matchConstraints`. It can never widen them. */
    matchResources?: Input<MatchResourcesPatch | undefined>;
    /** The objects to use as `params`, if the policy has a `paramKind`. */
    paramRef?: Input<ParamRefPatch | undefined>;
    /** The policy to enforce. While no policy has this name, the binding does nothing. */
    policyName?: Input<string | undefined>;
  }

  /** One rule of a validating policy. */
  export interface Validation {
    /** CEL that is true of a good request. It can read `object`, `oldObject`, `request`, `params`, `namespaceObject`, `variables` and `authorizer`. */
    expression: Input<string>;
    /** One line to show when the rule fails. Without it, the expression is quoted. */
    message?: Input<string | undefined>;
    /** CEL that builds the message. If it fails or is blank, `message` is used. */
    messageExpression?: Input<string | undefined>;
    /** Picks the HTTP status of a denial. `Invalid` (422) by default. */
    reason?: Input<"Forbidden" | "Invalid" | "RequestEntityTooLarge" | "Unauthorized" | undefined>;
  }

  /** One rule of a validating policy. Here every field is optional. */
  export interface ValidationPatch {
    /** CEL that is true of a good request. It can read `object`, `oldObject`, `request`, `params`, `namespaceObject`, `variables` and `authorizer`. */
    expression?: Input<string | undefined>;
    /** One line to show when the rule fails. Without it, the expression is quoted. */
    message?: Input<string | undefined>;
    /** CEL that builds the message. If it fails or is blank, `message` is used. */
    messageExpression?: Input<string | undefined>;
    /** Picks the HTTP status of a denial. `Invalid` (422) by default. */
    reason?: Input<"Forbidden" | "Invalid" | "RequestEntityTooLarge" | "Unauthorized" | undefined>;
  }

  /** One value for the audit log. */
  export interface AuditAnnotation {
    /** Its name, which the log prefixes with the policy's name and a slash. */
    key: Input<string>;
    /** CEL that gives a string. Null or an empty string writes nothing. */
    valueExpression: Input<string>;
  }

  /** One value for the audit log. Here every field is optional. */
  export interface AuditAnnotationPatch {
    /** Its name, which the log prefixes with the policy's name and a slash. */
    key?: Input<string | undefined>;
    /** CEL that gives a string. Null or an empty string writes nothing. */
    valueExpression?: Input<string | undefined>;
  }

  /** One change that a mutating policy makes. */
  export interface Mutation {
    /** The change, when `patchType` is `ApplyConfiguration`. */
    applyConfiguration?: Input<ApplyConfiguration | undefined>;
    /** The change, when `patchType` is `JSONPatch`. */
    jsonPatch?: Input<JSONPatch | undefined>;
    /** Which of the other two fields is set. */
    patchType: Input<"ApplyConfiguration" | "JSONPatch">;
  }

  /** One change that a mutating policy makes. Here every field is optional. */
  export interface MutationPatch {
    /** The change, when `patchType` is `ApplyConfiguration`. */
    applyConfiguration?: Input<ApplyConfigurationPatch | undefined>;
    /** The change, when `patchType` is `JSONPatch`. */
    jsonPatch?: Input<JSONPatchPatch | undefined>;
    /** Which of the other two fields is set. */
    patchType?: Input<"ApplyConfiguration" | "JSONPatch" | undefined>;
  }

  /** A change written as a partial object, merged as server-side apply would merge it. */
  export interface ApplyConfiguration {
    /** CEL such as `Object{spec: Object.spec{replicas: 2}}`. */
    expression?: Input<string | undefined>;
  }

  /** A change written as a partial object, merged as server-side apply would merge it. Here every field is optional. */
  export interface ApplyConfigurationPatch {
    /** CEL such as `Object{spec: Object.spec{replicas: 2}}`. */
    expression?: Input<string | undefined>;
  }

  /** A change written as RFC 6902 operations. */
  export interface JSONPatch {
    /** CEL such as `[JSONPatch{op: 'add', path: '/spec/replicas', value: 2}]`. */
    expression?: Input<string | undefined>;
  }

  /** A change written as RFC 6902 operations. Here every field is optional. */
  export interface JSONPatchPatch {
    /** CEL such as `[JSONPatch{op: 'add', path: '/spec/replicas', value: 2}]`. */
    expression?: Input<string | undefined>;
  }

  /** A test that decides whether a policy looks at a request. */
  export interface MatchCondition {
    /** CEL that is true of the requests to look at. */
    expression: Input<string>;
    /** Unique within the policy. Error messages quote it. */
    name: Input<string>;
  }

  /** A test that decides whether a policy looks at a request. Here every field is optional. */
  export interface MatchConditionPatch {
    /** CEL that is true of the requests to look at. */
    expression?: Input<string | undefined>;
    /** Unique within the policy. Error messages quote it. */
    name?: Input<string | undefined>;
  }

  /** A named expression, evaluated when first read and then remembered. */
  export interface Variable {
    /** CEL that gives the value. */
    expression: Input<string>;
    /** A CEL identifier, unique within the policy. */
    name: Input<string>;
  }

  /** A named expression, evaluated when first read and then remembered. Here every field is optional. */
  export interface VariablePatch {
    /** CEL that gives the value. */
    expression?: Input<string | undefined>;
    /** A CEL identifier, unique within the policy. */
    name?: Input<string | undefined>;
  }

  /** A set of requests. A request must pass both selectors and one rule, and not be excluded. */
  export interface MatchResources {
    /** Requests to leave out, even if a rule has them. */
    excludeResourceRules?: Input<Input<NamedRuleWithOperations>[] | undefined>;
    /** With `Equivalent`, the default, a rule also covers the same resource under its other versions. */
    matchPolicy?: Input<"Equivalent" | "Exact" | undefined>;
    /** Tests the labels of the object's namespace, or a Namespace's own. Other cluster-wide objects always pass. */
    namespaceSelector?: Input<meta.v1.LabelSelector | undefined>;
    /** Tests the object's labels. Either the new or the old object may pass. */
    objectSelector?: Input<meta.v1.LabelSelector | undefined>;
    /** Requests to take in. A binding without any takes in all. */
    resourceRules?: Input<Input<NamedRuleWithOperations>[] | undefined>;
  }

  /** A set of requests. A request must pass both selectors and one rule, and not be excluded. Here every field is optional. */
  export interface MatchResourcesPatch {
    /** Requests to leave out, even if a rule has them. */
    excludeResourceRules?: Input<Input<NamedRuleWithOperationsPatch>[] | undefined>;
    /** With `Equivalent`, the default, a rule also covers the same resource under its other versions. */
    matchPolicy?: Input<"Equivalent" | "Exact" | undefined>;
    /** Tests the labels of the object's namespace, or a Namespace's own. Other cluster-wide objects always pass. */
    namespaceSelector?: Input<meta.v1.LabelSelectorPatch | undefined>;
    /** Tests the object's labels. Either the new or the old object may pass. */
    objectSelector?: Input<meta.v1.LabelSelectorPatch | undefined>;
    /** Requests to take in. A binding without any takes in all. */
    resourceRules?: Input<Input<NamedRuleWithOperationsPatch>[] | undefined>;
  }

  /** Some operations on some resources. */
  export interface NamedRuleWithOperations {
    /** API groups: `""` is the core group, and `*` alone is every group. */
    apiGroups?: Input<Input<string>[] | undefined>;
    /** Versions such as `v1`, or `*` alone. */
    apiVersions?: Input<Input<string>[] | undefined>;
    /** Operations, or `*` alone. */
    operations?: Input<Input<"CREATE" | "UPDATE" | "DELETE" | "CONNECT" | "*">[] | undefined>;
    /** Only objects with these names. Any name, if empty. */
    resourceNames?: Input<Input<string>[] | undefined>;
    /** Plurals such as `pods` or `pods/exec`. `*` leaves subresources out; `*\/*` has all. */
    resources?: Input<Input<string>[] | undefined>;
    /** Only cluster-wide or only namespaced resources. `*` by default. */
    scope?: Input<"Cluster" | "Namespaced" | "*" | undefined>;
  }

  /** Some operations on some resources. Here every field is optional. */
  export interface NamedRuleWithOperationsPatch {
    /** API groups: `""` is the core group, and `*` alone is every group. */
    apiGroups?: Input<Input<string>[] | undefined>;
    /** Versions such as `v1`, or `*` alone. */
    apiVersions?: Input<Input<string>[] | undefined>;
    /** Operations, or `*` alone. */
    operations?: Input<Input<"CREATE" | "UPDATE" | "DELETE" | "CONNECT" | "*">[] | undefined>;
    /** Only objects with these names. Any name, if empty. */
    resourceNames?: Input<Input<string>[] | undefined>;
    /** Plurals such as `pods` or `pods/exec`. `*` leaves subresources out; `*\/*` has all. */
    resources?: Input<Input<string>[] | undefined>;
    /** Only cluster-wide or only namespaced resources. `*` by default. */
    scope?: Input<"Cluster" | "Namespaced" | "*" | undefined>;
  }

  /** The kind of a policy's params. */
  export interface ParamKind {
    /** Its API group and version, such as `v1` or `example.com/v1`. */
    apiVersion?: Input<string | undefined>;
    /** Its kind, such as `ConfigMap`. */
    kind?: Input<string | undefined>;
  }

  /** The kind of a policy's params. Here every field is optional. */
  export interface ParamKindPatch {
    /** Its API group and version, such as `v1` or `example.com/v1`. */
    apiVersion?: Input<string | undefined>;
    /** Its kind, such as `ConfigMap`. */
    kind?: Input<string | undefined>;
  }

  /** Picks a binding's params, by name or by selector. */
  export interface ParamRef {
    /** The one object to use. It cannot go with `selector`. */
    name?: Input<string | undefined>;
    /** Where to look for a namespaced kind. By default, in the request's own namespace. */
    namespace?: Input<string | undefined>;
    /** When nothing is found, `Allow` skips the policy and `Deny` leaves it to `failurePolicy`. */
    parameterNotFoundAction?: Input<"Allow" | "Deny" | undefined>;
    /** The objects to use. The policy runs once for each. */
    selector?: Input<meta.v1.LabelSelector | undefined>;
  }

  /** Picks a binding's params, by name or by selector. Here every field is optional. */
  export interface ParamRefPatch {
    /** The one object to use. It cannot go with `selector`. */
    name?: Input<string | undefined>;
    /** Where to look for a namespaced kind. By default, in the request's own namespace. */
    namespace?: Input<string | undefined>;
    /** When nothing is found, `Allow` skips the policy and `Deny` leaves it to `failurePolicy`. */
    parameterNotFoundAction?: Input<"Allow" | "Deny" | undefined>;
    /** The objects to use. The policy runs once for each. */
    selector?: Input<meta.v1.LabelSelectorPatch | undefined>;
  }

  /** The outcome of checking a policy's expressions against the kinds that it matches. */
  export interface TypeChecking {
    /** Doubtful expressions. They do not stop the policy. */
    expressionWarnings?: Input<Input<ExpressionWarning>[] | undefined>;
  }

  /** The outcome of checking a policy's expressions against the kinds that it matches. Here every field is optional. */
  export interface TypeCheckingPatch {
    /** Doubtful expressions. They do not stop the policy. */
    expressionWarnings?: Input<Input<ExpressionWarningPatch>[] | undefined>;
  }

  /** A type error in one expression. */
  export interface ExpressionWarning {
    /** The expression's path, such as `spec.validations[0].expression`. */
    fieldRef: Input<string>;
    /** What is wrong, for each kind that it is wrong for. */
    warning: Input<string>;
  }

  /** A type error in one expression. Here every field is optional. */
  export interface ExpressionWarningPatch {
    /** The expression's path, such as `spec.validations[0].expression`. */
    fieldRef?: Input<string | undefined>;
    /** What is wrong, for each kind that it is wrong for. */
    warning?: Input<string | undefined>;
  }
}

export declare namespace admissionregistration.v1beta1 {
  /** Rules in CEL that judge requests. It needs a binding to act. */
  export interface ValidatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1beta1" | undefined>;
    /** The kind of object. */
    kind?: Input<"ValidatingAdmissionPolicy" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<ValidatingAdmissionPolicySpec | undefined>;
    /** What the cluster last reported about it. */
    status?: Input<ValidatingAdmissionPolicyStatus | undefined>;
  }

  /** Puts a validating policy to work, with a scope and params. */
  export interface ValidatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1beta1" | undefined>;
    /** The kind of object. */
    kind?: Input<"ValidatingAdmissionPolicyBinding" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<ValidatingAdmissionPolicyBindingSpec | undefined>;
  }

  /** Changes in CEL to incoming objects. It needs a binding to act. */
  export interface MutatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1beta1" | undefined>;
    /** The kind of object. */
    kind?: Input<"MutatingAdmissionPolicy" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<MutatingAdmissionPolicySpec | undefined>;
  }

  /** Puts a mutating policy to work, with a scope and params. */
  export interface MutatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1beta1" | undefined>;
    /** The kind of object. */
    kind?: Input<"MutatingAdmissionPolicyBinding" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<MutatingAdmissionPolicyBindingSpec | undefined>;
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
    apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
    /** The kind of object. */
    kind?: Input<"ValidatingAdmissionPolicy" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<ValidatingAdmissionPolicySpec | undefined>;
    /** What the cluster last reported about it. */
    status?: Input<ValidatingAdmissionPolicyStatus | undefined>;
  }

  /** Puts a validating policy to work, with a scope and params. */
  export interface ValidatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
    /** The kind of object. */
    kind?: Input<"ValidatingAdmissionPolicyBinding" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<ValidatingAdmissionPolicyBindingSpec | undefined>;
  }

  /** Changes in CEL to incoming objects. It needs a binding to act. */
  export interface MutatingAdmissionPolicy {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
    /** The kind of object. */
    kind?: Input<"MutatingAdmissionPolicy" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<MutatingAdmissionPolicySpec | undefined>;
  }

  /** Puts a mutating policy to work, with a scope and params. */
  export interface MutatingAdmissionPolicyBinding {
    /** The API group and version. */
    apiVersion?: Input<"admissionregistration.k8s.io/v1alpha1" | undefined>;
    /** The kind of object. */
    kind?: Input<"MutatingAdmissionPolicyBinding" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<MutatingAdmissionPolicyBindingSpec | undefined>;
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
    apiVersion?: Input<"policy/v1" | undefined>;
    /** The kind of object. */
    kind?: Input<"PodDisruptionBudget" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<PodDisruptionBudgetSpec | undefined>;
    /** What the cluster last reported about it. */
    status?: Input<PodDisruptionBudgetStatus | undefined>;
  }

  /** Which pods a budget guards, and how many it can spare. Set only one of the two limits. */
  export interface PodDisruptionBudgetSpec {
    /** How many may be down: a count, or a share such as `25%`, rounded up. */
    maxUnavailable?: Input<number | string | undefined>;
    /** How many must stay up: a count, or a share such as `75%`, rounded up. */
    minAvailable?: Input<number | string | undefined>;
    /** The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1. */
    selector?: Input<meta.v1.LabelSelector | undefined>;
    /** When a running pod that is not ready may go: by default only while the budget is met, or else always. */
    unhealthyPodEvictionPolicy?: Input<"IfHealthyBudget" | "AlwaysAllow" | undefined>;
  }

  /** Which pods a budget guards, and how many it can spare. Set only one of the two limits. Here every field is optional. */
  export interface PodDisruptionBudgetSpecPatch {
    /** How many may be down: a count, or a share such as `25%`, rounded up. */
    maxUnavailable?: Input<number | string | undefined>;
    /** How many must stay up: a count, or a share such as `75%`, rounded up. */
    minAvailable?: Input<number | string | undefined>;
    /** The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1. */
    selector?: Input<meta.v1.LabelSelectorPatch | undefined>;
    /** When a running pod that is not ready may go: by default only while the budget is met, or else always. */
    unhealthyPodEvictionPolicy?: Input<"IfHealthyBudget" | "AlwaysAllow" | undefined>;
  }

  /** The disruption controller's latest count of a budget's pods. */
  export interface PodDisruptionBudgetStatus {
    /** `DisruptionAllowed` says whether a pod may go, and why. */
    conditions?: Input<Input<meta.v1.Condition>[] | undefined>;
    /** How many of the pods are ready. */
    currentHealthy: Input<number>;
    /** How many must be ready. */
    desiredHealthy: Input<number>;
    /** Pods that were evicted but are still there, with the time of each. */
    disruptedPods?: Input<Record<string, Input<string>> | undefined>;
    /** How many may be evicted now. */
    disruptionsAllowed: Input<number>;
    /** How many pods the budget counts on. */
    expectedPods: Input<number>;
    /** The `metadata.generation` counted for. While it lags, evictions are refused. */
    observedGeneration?: Input<number | undefined>;
  }

  /** The disruption controller's latest count of a budget's pods. Here every field is optional. */
  export interface PodDisruptionBudgetStatusPatch {
    /** `DisruptionAllowed` says whether a pod may go, and why. */
    conditions?: Input<Input<meta.v1.ConditionPatch>[] | undefined>;
    /** How many of the pods are ready. */
    currentHealthy?: Input<number | undefined>;
    /** How many must be ready. */
    desiredHealthy?: Input<number | undefined>;
    /** Pods that were evicted but are still there, with the time of each. */
    disruptedPods?: Input<Record<string, Input<string>> | undefined>;
    /** How many may be evicted now. */
    disruptionsAllowed?: Input<number | undefined>;
    /** How many pods the budget counts on. */
    expectedPods?: Input<number | undefined>;
    /** The `metadata.generation` counted for. While it lags, evictions are refused. */
    observedGeneration?: Input<number | undefined>;
  }
}

export declare namespace policy.v1beta1 {
  /** Limits how many of a set of pods may be evicted at one time. */
  export interface PodDisruptionBudget {
    /** The API group and version. */
    apiVersion?: Input<"policy/v1beta1" | undefined>;
    /** The kind of object. */
    kind?: Input<"PodDisruptionBudget" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<PodDisruptionBudgetSpec | undefined>;
    /** What the cluster last reported about it. */
    status?: Input<PodDisruptionBudgetStatus | undefined>;
  }

  /** What the pods of those who may `use` it can ask of a node. Served up to Kubernetes 1.24. */
  export interface PodSecurityPolicy {
    /** The API group and version. */
    apiVersion?: Input<"policy/v1beta1" | undefined>;
    /** The kind of object. */
    kind?: Input<"PodSecurityPolicy" | undefined>;
    /** The object's name, labels and annotations. */
    metadata?: Input<meta.v1.ObjectMeta | undefined>;
    /** What the object asks for. */
    spec?: Input<PodSecurityPolicySpec | undefined>;
  }

  /** Which pods a budget guards, and how many it can spare. Set only one of the two limits. */
  export interface PodDisruptionBudgetSpec {
    /** How many may be down: a count, or a share such as `25%`, rounded up. */
    maxUnavailable?: Input<number | string | undefined>;
    /** How many must stay up: a count, or a share such as `75%`, rounded up. */
    minAvailable?: Input<number | string | undefined>;
    /** The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1. */
    selector?: Input<meta.v1.LabelSelector | undefined>;
  }

  /** Which pods a budget guards, and how many it can spare. Set only one of the two limits. Here every field is optional. */
  export interface PodDisruptionBudgetSpecPatch {
    /** How many may be down: a count, or a share such as `25%`, rounded up. */
    maxUnavailable?: Input<number | string | undefined>;
    /** How many must stay up: a count, or a share such as `75%`, rounded up. */
    minAvailable?: Input<number | string | undefined>;
    /** The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1. */
    selector?: Input<meta.v1.LabelSelectorPatch | undefined>;
  }

  export type PodDisruptionBudgetStatus = policy.v1.PodDisruptionBudgetStatus;
  export type PodDisruptionBudgetStatusPatch = policy.v1.PodDisruptionBudgetStatusPatch;

  /** What a PodSecurityPolicy permits, and what it fills in. */
  export interface PodSecurityPolicySpec {
    /** Whether a process may gain more rights than its parent. True by default. */
    allowPrivilegeEscalation?: Input<boolean | undefined>;
    /** The drivers that inline CSI volumes may use. Any, if empty. */
    allowedCSIDrivers?: Input<Input<AllowedCSIDriver>[] | undefined>;
    /** Linux capabilities that a container may add. `*` allows all. */
    allowedCapabilities?: Input<Input<string>[] | undefined>;
    /** The drivers that flex volumes may use. Any, if empty. */
    allowedFlexVolumes?: Input<Input<AllowedFlexVolume>[] | undefined>;
    /** The node's folders that may be mounted. Any, if empty. */
    allowedHostPaths?: Input<Input<AllowedHostPath>[] | undefined>;
    /** How `/proc` may be mounted. Only `Default`, if empty. */
    allowedProcMountTypes?: Input<Input<"Default" | "Unmasked">[] | undefined>;
    /** Sysctls to permit beyond the safe ones. A trailing `*` matches a prefix. */
    allowedUnsafeSysctls?: Input<Input<string>[] | undefined>;
    /** Capabilities given to every container that does not drop them. */
    defaultAddCapabilities?: Input<Input<string>[] | undefined>;
    /** Filled in where a container leaves that setting out. */
    defaultAllowPrivilegeEscalation?: Input<boolean | undefined>;
    /** Sysctls to refuse, even safe ones. A trailing `*` matches a prefix. */
    forbiddenSysctls?: Input<Input<string>[] | undefined>;
    /** Which group may own the pod's volumes. */
    fsGroup: Input<FSGroupStrategyOptions>;
    /** Whether a pod may share the node's IPC namespace. */
    hostIPC?: Input<boolean | undefined>;
    /** Whether a pod may share the node's network. */
    hostNetwork?: Input<boolean | undefined>;
    /** Whether a pod may see the node's processes. */
    hostPID?: Input<boolean | undefined>;
    /** The node's ports that a pod may take. None, if empty. */
    hostPorts?: Input<Input<HostPortRange>[] | undefined>;
    /** Whether a container may be privileged. */
    privileged?: Input<boolean | undefined>;
    /** Demands a read-only root file system, and fills that setting in. */
    readOnlyRootFilesystem?: Input<boolean | undefined>;
    /** Capabilities taken from every container. */
    requiredDropCapabilities?: Input<Input<string>[] | undefined>;
    /** Which primary group a container may have. Any, if absent. */
    runAsGroup?: Input<RunAsGroupStrategyOptions | undefined>;
    /** Which user a container may run as. */
    runAsUser: Input<RunAsUserStrategyOptions>;
    /** Which RuntimeClass a pod may name. Any, if absent. */
    runtimeClass?: Input<RuntimeClassStrategyOptions | undefined>;
    /** Which SELinux label a pod may have. */
    seLinux: Input<SELinuxStrategyOptions>;
    /** Which extra groups a pod may have. */
    supplementalGroups: Input<SupplementalGroupsStrategyOptions>;
    /** The types of volume that a pod may have. None, if empty. */
    volumes?: Input<Input<"*" | "awsElasticBlockStore" | "azureDisk" | "azureFile" | "cephFS" | "cinder" | "configMap" | "csi" | "downwardAPI" | "emptyDir" | "ephemeral" | "fc" | "flexVolume" | "flocker" | "gcePersistentDisk" | "gitRepo" | "glusterfs" | "hostPath" | "iscsi" | "nfs" | "persistentVolumeClaim" | "photonPersistentDisk" | "portworxVolume" | "projected" | "quobyte" | "rbd" | "scaleIO" | "secret" | "storageos" | "vsphereVolume">[] | undefined>;
  }

  /** What a PodSecurityPolicy permits, and what it fills in. Here every field is optional. */
  export interface PodSecurityPolicySpecPatch {
    /** Whether a process may gain more rights than its parent. True by default. */
    allowPrivilegeEscalation?: Input<boolean | undefined>;
    /** The drivers that inline CSI volumes may use. Any, if empty. */
    allowedCSIDrivers?: Input<Input<AllowedCSIDriverPatch>[] | undefined>;
    /** Linux capabilities that a container may add. `*` allows all. */
    allowedCapabilities?: Input<Input<string>[] | undefined>;
    /** The drivers that flex volumes may use. Any, if empty. */
    allowedFlexVolumes?: Input<Input<AllowedFlexVolumePatch>[] | undefined>;
    /** The node's folders that may be mounted. Any, if empty. */
    allowedHostPaths?: Input<Input<AllowedHostPathPatch>[] | undefined>;
    /** How `/proc` may be mounted. Only `Default`, if empty. */
    allowedProcMountTypes?: Input<Input<"Default" | "Unmasked">[] | undefined>;
    /** Sysctls to permit beyond the safe ones. A trailing `*` matches a prefix. */
    allowedUnsafeSysctls?: Input<Input<string>[] | undefined>;
    /** Capabilities given to every container that does not drop them. */
    defaultAddCapabilities?: Input<Input<string>[] | undefined>;
    /** Filled in where a container leaves that setting out. */
    defaultAllowPrivilegeEscalation?: Input<boolean | undefined>;
    /** Sysctls to refuse, even safe ones. A trailing `*` matches a prefix. */
    forbiddenSysctls?: Input<Input<string>[] | undefined>;
    /** Which group may own the pod's volumes. */
    fsGroup?: Input<FSGroupStrategyOptionsPatch | undefined>;
    /** Whether a pod may share the node's IPC namespace. */
    hostIPC?: Input<boolean | undefined>;
    /** Whether a pod may share the node's network. */
    hostNetwork?: Input<boolean | undefined>;
    /** Whether a pod may see the node's processes. */
    hostPID?: Input<boolean | undefined>;
    /** The node's ports that a pod may take. None, if empty. */
    hostPorts?: Input<Input<HostPortRangePatch>[] | undefined>;
    /** Whether a container may be privileged. */
    privileged?: Input<boolean | undefined>;
    /** Demands a read-only root file system, and fills that setting in. */
    readOnlyRootFilesystem?: Input<boolean | undefined>;
    /** Capabilities taken from every container. */
    requiredDropCapabilities?: Input<Input<string>[] | undefined>;
    /** Which primary group a container may have. Any, if absent. */
    runAsGroup?: Input<RunAsGroupStrategyOptionsPatch | undefined>;
    /** Which user a container may run as. */
    runAsUser?: Input<RunAsUserStrategyOptionsPatch | undefined>;
    /** Which RuntimeClass a pod may name. Any, if absent. */
    runtimeClass?: Input<RuntimeClassStrategyOptionsPatch | undefined>;
    /** Which SELinux label a pod may have. */
    seLinux?: Input<SELinuxStrategyOptionsPatch | undefined>;
    /** Which extra groups a pod may have. */
    supplementalGroups?: Input<SupplementalGroupsStrategyOptionsPatch | undefined>;
    /** The types of volume that a pod may have. None, if empty. */
    volumes?: Input<Input<"*" | "awsElasticBlockStore" | "azureDisk" | "azureFile" | "cephFS" | "cinder" | "configMap" | "csi" | "downwardAPI" | "emptyDir" | "ephemeral" | "fc" | "flexVolume" | "flocker" | "gcePersistentDisk" | "gitRepo" | "glusterfs" | "hostPath" | "iscsi" | "nfs" | "persistentVolumeClaim" | "photonPersistentDisk" | "portworxVolume" | "projected" | "quobyte" | "rbd" | "scaleIO" | "secret" | "storageos" | "vsphereVolume">[] | undefined>;
  }

  /** A driver that inline CSI volumes may use. */
  export interface AllowedCSIDriver {
    /** The name under which the driver registers. */
    name: Input<string>;
  }

  /** A driver that inline CSI volumes may use. Here every field is optional. */
  export interface AllowedCSIDriverPatch {
    /** The name under which the driver registers. */
    name?: Input<string | undefined>;
  }

  /** A driver that flex volumes may use. */
  export interface AllowedFlexVolume {
    /** The driver's name, such as `example/lvm`. */
    driver: Input<string>;
  }

  /** A driver that flex volumes may use. Here every field is optional. */
  export interface AllowedFlexVolumePatch {
    /** The driver's name, such as `example/lvm`. */
    driver?: Input<string | undefined>;
  }

  /** A folder of the node that may be mounted, with all that is under it. */
  export interface AllowedHostPath {
    /** Matched by whole segments: `/var/log` covers `/var/log/app`, not `/var/logs`. */
    pathPrefix?: Input<string | undefined>;
    /** Demands that every mount of it is read-only. */
    readOnly?: Input<boolean | undefined>;
  }

  /** A folder of the node that may be mounted, with all that is under it. Here every field is optional. */
  export interface AllowedHostPathPatch {
    /** Matched by whole segments: `/var/log` covers `/var/log/app`, not `/var/logs`. */
    pathPrefix?: Input<string | undefined>;
    /** Demands that every mount of it is read-only. */
    readOnly?: Input<boolean | undefined>;
  }

  /** A run of the node's ports. */
  export interface HostPortRange {
    /** The last port allowed. */
    max: Input<number>;
    /** The first port allowed. */
    min: Input<number>;
  }

  /** A run of the node's ports. Here every field is optional. */
  export interface HostPortRangePatch {
    /** The last port allowed. */
    max?: Input<number | undefined>;
    /** The first port allowed. */
    min?: Input<number | undefined>;
  }

  /** A run of user or group IDs. */
  export interface IDRange {
    /** The last ID allowed. */
    max: Input<number>;
    /** The first ID allowed. */
    min: Input<number>;
  }

  /** A run of user or group IDs. Here every field is optional. */
  export interface IDRangePatch {
    /** The last ID allowed. */
    max?: Input<number | undefined>;
    /** The first ID allowed. */
    min?: Input<number | undefined>;
  }

  /** Limits a pod's `fsGroup`. */
  export interface FSGroupStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRange>[] | undefined>;
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule?: Input<"MustRunAs" | "MayRunAs" | "RunAsAny" | undefined>;
  }

  /** Limits a pod's `fsGroup`. Here every field is optional. */
  export interface FSGroupStrategyOptionsPatch {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRangePatch>[] | undefined>;
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule?: Input<"MustRunAs" | "MayRunAs" | "RunAsAny" | undefined>;
  }

  /** Limits `runAsGroup`. */
  export interface RunAsGroupStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRange>[] | undefined>;
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule: Input<"MustRunAs" | "MayRunAs" | "RunAsAny">;
  }

  /** Limits `runAsGroup`. Here every field is optional. */
  export interface RunAsGroupStrategyOptionsPatch {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRangePatch>[] | undefined>;
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule?: Input<"MustRunAs" | "MayRunAs" | "RunAsAny" | undefined>;
  }

  /** Limits `runAsUser`. */
  export interface RunAsUserStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRange>[] | undefined>;
    /** `MustRunAs` demands an ID in range, `MustRunAsNonRoot` any but 0, and `RunAsAny` allows all. */
    rule: Input<"MustRunAs" | "MustRunAsNonRoot" | "RunAsAny">;
  }

  /** Limits `runAsUser`. Here every field is optional. */
  export interface RunAsUserStrategyOptionsPatch {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRangePatch>[] | undefined>;
    /** `MustRunAs` demands an ID in range, `MustRunAsNonRoot` any but 0, and `RunAsAny` allows all. */
    rule?: Input<"MustRunAs" | "MustRunAsNonRoot" | "RunAsAny" | undefined>;
  }

  /** Limits a pod's `runtimeClassName`. */
  export interface RuntimeClassStrategyOptions {
    /** The classes that a pod may name. `*` allows all. */
    allowedRuntimeClassNames: Input<Input<string>[]>;
    /** Filled in where a pod names none. It must be an allowed one. */
    defaultRuntimeClassName?: Input<string | undefined>;
  }

  /** Limits a pod's `runtimeClassName`. Here every field is optional. */
  export interface RuntimeClassStrategyOptionsPatch {
    /** The classes that a pod may name. `*` allows all. */
    allowedRuntimeClassNames?: Input<Input<string>[] | undefined>;
    /** Filled in where a pod names none. It must be an allowed one. */
    defaultRuntimeClassName?: Input<string | undefined>;
  }

  /** Limits the SELinux label of a pod and its containers. */
  export interface SELinuxStrategyOptions {
    /** `MustRunAs` demands the label given here, and `RunAsAny` allows all. */
    rule: Input<"MustRunAs" | "RunAsAny">;
    /** The label that `MustRunAs` demands and fills in. */
    seLinuxOptions?: Input<core.v1.SELinuxOptions | undefined>;
  }

  /** Limits the SELinux label of a pod and its containers. Here every field is optional. */
  export interface SELinuxStrategyOptionsPatch {
    /** `MustRunAs` demands the label given here, and `RunAsAny` allows all. */
    rule?: Input<"MustRunAs" | "RunAsAny" | undefined>;
    /** The label that `MustRunAs` demands and fills in. */
    seLinuxOptions?: Input<core.v1.SELinuxOptionsPatch | undefined>;
  }

  /** Limits a pod's `supplementalGroups`. */
  export interface SupplementalGroupsStrategyOptions {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRange>[] | undefined>;
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule?: Input<"MustRunAs" | "MayRunAs" | "RunAsAny" | undefined>;
  }

  /** Limits a pod's `supplementalGroups`. Here every field is optional. */
  export interface SupplementalGroupsStrategyOptionsPatch {
    /** The allowed IDs. `MustRunAs` fills in the lowest of the first range. */
    ranges?: Input<Input<IDRangePatch>[] | undefined>;
    /** `MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all. */
    rule?: Input<"MustRunAs" | "MayRunAs" | "RunAsAny" | undefined>;
  }
}

export declare namespace meta.v1 {
  /** Picks objects by their labels. Every part must hold, so an empty selector picks everything. */
  export interface LabelSelector {
    /** Tests on a label's presence or value. */
    matchExpressions?: Input<Input<LabelSelectorRequirement>[] | undefined>;
    /** Labels that must have exactly these values. */
    matchLabels?: Input<Record<string, Input<string>> | undefined>;
  }

  /** Picks objects by their labels. Every part must hold, so an empty selector picks everything. Here every field is optional. */
  export interface LabelSelectorPatch {
    /** Tests on a label's presence or value. */
    matchExpressions?: Input<Input<LabelSelectorRequirementPatch>[] | undefined>;
    /** Labels that must have exactly these values. */
    matchLabels?: Input<Record<string, Input<string>> | undefined>;
  }

  /** One test on one label. */
  export interface LabelSelectorRequirement {
    /** The label's name. */
    key: Input<string>;
    /** The test. `NotIn` also passes a missing label. */
    operator: Input<"In" | "NotIn" | "Exists" | "DoesNotExist">;
    /** At least one value for `In` and `NotIn`, and none for the other two. */
    values?: Input<Input<string>[] | undefined>;
  }

  /** One test on one label. Here every field is optional. */
  export interface LabelSelectorRequirementPatch {
    /** The label's name. */
    key?: Input<string | undefined>;
    /** The test. `NotIn` also passes a missing label. */
    operator?: Input<"In" | "NotIn" | "Exists" | "DoesNotExist" | undefined>;
    /** At least one value for `In` and `NotIn`, and none for the other two. */
    values?: Input<Input<string>[] | undefined>;
  }

  /** One fact that a controller reports about an object. */
  export interface Condition {
    /** When `status` last changed, in RFC 3339. */
    lastTransitionTime: Input<string>;
    /** An explanation for people. */
    message: Input<string>;
    /** The `metadata.generation` that the controller looked at. */
    observedGeneration?: Input<number | undefined>;
    /** An explanation for programs, as one CamelCase word. */
    reason: Input<string>;
    /** Whether the fact holds. */
    status: Input<"True" | "False" | "Unknown">;
    /** Which fact this is, such as `DisruptionAllowed`. */
    type: Input<string>;
  }

  /** One fact that a controller reports about an object. Here every field is optional. */
  export interface ConditionPatch {
    /** When `status` last changed, in RFC 3339. */
    lastTransitionTime?: Input<string | undefined>;
    /** An explanation for people. */
    message?: Input<string | undefined>;
    /** The `metadata.generation` that the controller looked at. */
    observedGeneration?: Input<number | undefined>;
    /** An explanation for programs, as one CamelCase word. */
    reason?: Input<string | undefined>;
    /** Whether the fact holds. */
    status?: Input<"True" | "False" | "Unknown" | undefined>;
    /** Which fact this is, such as `DisruptionAllowed`. */
    type?: Input<string | undefined>;
  }

  /** What identifies an object, and the bookkeeping that every kind shares. */
  export interface ObjectMeta {
    /** Free-form notes for tools. Selectors cannot see them. */
    annotations?: Input<Record<string, Input<string>> | undefined>;
    /** Obsolete: no server keeps it, and 1.25 dropped the field. */
    clusterName?: Input<string | undefined>;
    /** When the object was created. The server sets it. */
    creationTimestamp?: Input<string | undefined>;
    /** How long a deleted object may linger. The server sets it. */
    deletionGracePeriodSeconds?: Input<number | undefined>;
    /** Present once deletion has been asked for. The server sets it. */
    deletionTimestamp?: Input<string | undefined>;
    /** Clean-up steps. A deleted object stays until this list is empty. */
    finalizers?: Input<Input<string>[] | undefined>;
    /** A prefix for a random name. Server-side apply cannot use it. */
    generateName?: Input<string | undefined>;
    /** Counts the changes to `spec`. The server sets it. */
    generation?: Input<number | undefined>;
    /** Tags that selectors match. */
    labels?: Input<Record<string, Input<string>> | undefined>;
    /** Which manager owns which fields. The server keeps it. */
    managedFields?: Input<Input<ManagedFieldsEntry>[] | undefined>;
    /** Unique among objects of the kind in a namespace. A new name means a new object. */
    name?: Input<string | undefined>;
    /** Where a namespaced object lives. Cluster-wide kinds have none. */
    namespace?: Input<string | undefined>;
    /** Once all of these are gone, this object is collected too. */
    ownerReferences?: Input<Input<OwnerReference>[] | undefined>;
    /** An opaque mark that changes with every write. The server sets it. */
    resourceVersion?: Input<string | undefined>;
    /** Obsolete: servers no longer fill it in. */
    selfLink?: Input<string | undefined>;
    /** Tells this object from any other that has had its name. The server sets it. */
    uid?: Input<string | undefined>;
  }

  /** What identifies an object, and the bookkeeping that every kind shares. Here every field is optional. */
  export interface ObjectMetaPatch {
    /** Free-form notes for tools. Selectors cannot see them. */
    annotations?: Input<Record<string, Input<string>> | undefined>;
    /** Obsolete: no server keeps it, and 1.25 dropped the field. */
    clusterName?: Input<string | undefined>;
    /** When the object was created. The server sets it. */
    creationTimestamp?: Input<string | undefined>;
    /** How long a deleted object may linger. The server sets it. */
    deletionGracePeriodSeconds?: Input<number | undefined>;
    /** Present once deletion has been asked for. The server sets it. */
    deletionTimestamp?: Input<string | undefined>;
    /** Clean-up steps. A deleted object stays until this list is empty. */
    finalizers?: Input<Input<string>[] | undefined>;
    /** A prefix for a random name. Server-side apply cannot use it. */
    generateName?: Input<string | undefined>;
    /** Counts the changes to `spec`. The server sets it. */
    generation?: Input<number | undefined>;
    /** Tags that selectors match. */
    labels?: Input<Record<string, Input<string>> | undefined>;
    /** Which manager owns which fields. The server keeps it. */
    managedFields?: Input<Input<ManagedFieldsEntryPatch>[] | undefined>;
    /** Unique among objects of the kind in a namespace. A new name means a new object. */
    name?: Input<string | undefined>;
    /** Where a namespaced object lives. Cluster-wide kinds have none. */
    namespace?: Input<string | undefined>;
    /** Once all of these are gone, this object is collected too. */
    ownerReferences?: Input<Input<OwnerReferencePatch>[] | undefined>;
    /** An opaque mark that changes with every write. The server sets it. */
    resourceVersion?: Input<string | undefined>;
    /** Obsolete: servers no longer fill it in. */
    selfLink?: Input<string | undefined>;
    /** Tells this object from any other that has had its name. The server sets it. */
    uid?: Input<string | undefined>;
  }

  /** The fields that one manager owns. */
  export interface ManagedFieldsEntry {
    /** The version in which the fields are named. */
    apiVersion?: Input<string | undefined>;
    /** The encoding of the field set, always `FieldsV1`. */
    fieldsType?: Input<string | undefined>;
    /** The field set, as a tree. */
    fieldsV1?: Input<unknown | undefined>;
    /** The name that the client gave itself. */
    manager?: Input<string | undefined>;
    /** Whether it wrote by server-side apply or in any other way. */
    operation?: Input<"Apply" | "Update" | undefined>;
    /** The subresource written through, such as `status`. */
    subresource?: Input<string | undefined>;
    /** When the manager last changed something. */
    time?: Input<string | undefined>;
  }

  /** The fields that one manager owns. Here every field is optional. */
  export interface ManagedFieldsEntryPatch {
    /** The version in which the fields are named. */
    apiVersion?: Input<string | undefined>;
    /** The encoding of the field set, always `FieldsV1`. */
    fieldsType?: Input<string | undefined>;
    /** The field set, as a tree. */
    fieldsV1?: Input<unknown | undefined>;
    /** The name that the client gave itself. */
    manager?: Input<string | undefined>;
    /** Whether it wrote by server-side apply or in any other way. */
    operation?: Input<"Apply" | "Update" | undefined>;
    /** The subresource written through, such as `status`. */
    subresource?: Input<string | undefined>;
    /** When the manager last changed something. */
    time?: Input<string | undefined>;
  }

  /** Points at an owner, which is cluster-wide or in the same namespace. */
  export interface OwnerReference {
    /** The owner's API group and version. */
    apiVersion: Input<string>;
    /** Makes a foreground delete of the owner wait for this object. */
    blockOwnerDeletion?: Input<boolean | undefined>;
    /** Marks the one owner that manages this object. */
    controller?: Input<boolean | undefined>;
    /** The owner's kind. */
    kind: Input<string>;
    /** The owner's name. */
    name: Input<string>;
    /** The owner's `metadata.uid`. */
    uid: Input<string>;
  }

  /** Points at an owner, which is cluster-wide or in the same namespace. Here every field is optional. */
  export interface OwnerReferencePatch {
    /** The owner's API group and version. */
    apiVersion?: Input<string | undefined>;
    /** Makes a foreground delete of the owner wait for this object. */
    blockOwnerDeletion?: Input<boolean | undefined>;
    /** Marks the one owner that manages this object. */
    controller?: Input<boolean | undefined>;
    /** The owner's kind. */
    kind?: Input<string | undefined>;
    /** The owner's name. */
    name?: Input<string | undefined>;
    /** The owner's `metadata.uid`. */
    uid?: Input<string | undefined>;
  }
}

export declare namespace core.v1 {
  /** The four parts of an SELinux label. */
  export interface SELinuxOptions {
    /** The sensitivity and categories, such as `s0:c123,c456`. */
    level?: Input<string | undefined>;
    /** The role, such as `system_r`. */
    role?: Input<string | undefined>;
    /** The type, such as `container_t`. */
    type?: Input<string | undefined>;
    /** The user, such as `system_u`. */
    user?: Input<string | undefined>;
  }

  /** The four parts of an SELinux label. Here every field is optional. */
  export interface SELinuxOptionsPatch {
    /** The sensitivity and categories, such as `s0:c123,c456`. */
    level?: Input<string | undefined>;
    /** The role, such as `system_r`. */
    role?: Input<string | undefined>;
    /** The type, such as `container_t`. */
    type?: Input<string | undefined>;
    /** The user, such as `system_u`. */
    user?: Input<string | undefined>;
  }
}
