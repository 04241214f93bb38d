import { type Field, type GroupModel, listOf, oneOf } from "./model.js";

const versions = ["v1", "v1beta1", "v1alpha1"];

const policyFields: Record<string, Field> = {
  "failurePolicy?": [
    oneOf("Fail", "Ignore"),
    "What happens to a request when the policy is misconfigured or an expression fails. `Fail` by default.",
  ],
  "matchConditions?": ["MatchCondition[]", "Up to 64 further tests on a matched request. One false one skips it."],
  "matchConstraints?": ["MatchResources", "The requests that the policy is about. It needs at least one rule."],
  "paramKind?": ["ParamKind", "The kind of object that expressions see as `params`. Each binding picks which."],
  "variables?": ["Variable[]", "Named expressions, read as `variables.NAME`. Each may use those before it."],
};

const bindingFields: Record<string, Field> = {
  "matchResources?": ["MatchResources", "Narrows the policy's own `matchConstraints`. It can never widen them."],
  "paramRef?": ["ParamRef", "The objects to use as `params`, if the policy has a `paramKind`."],
  "policyName?": ["string", "The policy to enforce. While no policy has this name, the binding does nothing."],
};

export const admissionRegistration: GroupModel = {
  group: "admissionregistration.k8s.io",
  module: "admissionregistration",
  versions,
  kinds: {
    ValidatingAdmissionPolicy: { versions, doc: "Rules in CEL that judge requests. It needs a binding to act." },
    ValidatingAdmissionPolicyBinding: { versions, doc: "Puts a validating policy to work, with a scope and params." },
    MutatingAdmissionPolicy: { versions, doc: "Changes in CEL to incoming objects. It needs a binding to act." },
    MutatingAdmissionPolicyBinding: { versions, doc: "Puts a mutating policy to work, with a scope and params." },
  },
  types: {
    ValidatingAdmissionPolicySpec: {
      doc: "Which requests a validating policy judges, and how.",
      fields: {
        "auditAnnotations?": ["AuditAnnotation[]", "Values to write into the request's audit event."],
        ...policyFields,
        "validations?": ["Validation[]", "The rules. It may be empty only if there are audit annotations."],
      },
    },
    ValidatingAdmissionPolicyStatus: {
      doc: "What the controller manager found when it looked over a policy.",
      fields: {
        "conditions?": ["Condition[]", "Facts about the policy's state."],
        "observedGeneration?": ["number", "The `metadata.generation` that this status describes."],
        "typeChecking?": ["TypeChecking", "Present once the expressions have been checked against the matched kinds."],
      },
    },
    ValidatingAdmissionPolicyBindingSpec: {
      doc: "Where a validating policy applies, and what a failed rule leads to.",
      fields: {
        ...bindingFields,
        "validationActions?": [
          listOf(oneOf("Deny", "Warn", "Audit")),
          "What a failed rule leads to. At least one is needed, and `Deny` cannot go with `Warn`.",
        ],
      },
    },
    MutatingAdmissionPolicySpec: {
      doc: "Which objects a mutating policy changes, and how.",
      fields: {
        ...policyFields,
        "mutations?": ["Mutation[]", "The changes, made in order. At least one is needed."],
        "reinvocationPolicy?": [
          oneOf("Never", "IfNeeded"),
          "`IfNeeded` runs the policy once more if something else changes the object after it. The server requires a value.",
        ],
      },
    },
    MutatingAdmissionPolicyBindingSpec: { doc: "Where a mutating policy applies.", fields: bindingFields },
    Validation: {
      doc: "One rule of a validating policy.",
      fields: {
        expression: [
          "string",
          "CEL that is true of a good request. It can read `object`, `oldObject`, `request`, `params`, `namespaceObject`, `variables` and `authorizer`.",
        ],
        "message?": ["string", "One line to show when the rule fails. Without it, the expression is quoted."],
        "messageExpression?": ["string", "CEL that builds the message. If it fails or is blank, `message` is used."],
        "reason?": [
          oneOf("Forbidden", "Invalid", "RequestEntityTooLarge", "Unauthorized"),
          "Picks the HTTP status of a denial. `Invalid` (422) by default.",
        ],
      },
    },
    AuditAnnotation: {
      doc: "One value for the audit log.",
      fields: {
        key: ["string", "Its name, which the log prefixes with the policy's name and a slash."],
        valueExpression: ["string", "CEL that gives a string. Null or an empty string writes nothing."],
      },
    },
    Mutation: {
      doc: "One change that a mutating policy makes.",
      fields: {
        "applyConfiguration?": ["ApplyConfiguration", "The change, when `patchType` is `ApplyConfiguration`."],
        "jsonPatch?": ["JSONPatch", "The change, when `patchType` is `JSONPatch`."],
        patchType: [oneOf("ApplyConfiguration", "JSONPatch"), "Which of the other two fields is set."],
      },
    },
    ApplyConfiguration: {
      doc: "A change written as a partial object, merged as server-side apply would merge it.",
      fields: { "expression?": ["string", "CEL such as `Object{spec: Object.spec{replicas: 2}}`."] },
    },
    JSONPatch: {
      doc: "A change written as RFC 6902 operations.",
      fields: { "expression?": ["string", "CEL such as `[JSONPatch{op: 'add', path: '/spec/replicas', value: 2}]`."] },
    },
    MatchCondition: {
      doc: "A test that decides whether a policy looks at a request.",
      fields: {
        expression: ["string", "CEL that is true of the requests to look at."],
        name: ["string", "Unique within the policy. Error messages quote it."],
      },
    },
    Variable: {
      doc: "A named expression, evaluated when first read and then remembered.",
      fields: {
        expression: ["string", "CEL that gives the value."],
        name: ["string", "A CEL identifier, unique within the policy."],
      },
    },
    MatchResources: {
      doc: "A set of requests. A request must pass both selectors and one rule, and not be excluded.",
      fields: {
        "excludeResourceRules?": ["NamedRuleWithOperations[]", "Requests to leave out, even if a rule has them."],
        "matchPolicy?": [
          oneOf("Equivalent", "Exact"),
          "With `Equivalent`, the default, a rule also covers the same resource under its other versions.",
        ],
        "namespaceSelector?": [
          "LabelSelector",
          "Tests the labels of the object's namespace, or a Namespace's own. Other cluster-wide objects always pass.",
        ],
        "objectSelector?": ["LabelSelector", "Tests the object's labels. Either the new or the old object may pass."],
        "resourceRules?": ["NamedRuleWithOperations[]", "Requests to take in. A binding without any takes in all."],
      },
    },
    NamedRuleWithOperations: {
      doc: "Some operations on some resources.",
      fields: {
        "apiGroups?": ["string[]", 'API groups: `""` is the core group, and `*` alone is every group.'],
        "apiVersions?": ["string[]", "Versions such as `v1`, or `*` alone."],
        "operations?": [listOf(oneOf("CREATE", "UPDATE", "DELETE", "CONNECT", "*")), "Operations, or `*` alone."],
        "resourceNames?": ["string[]", "Only objects with these names. Any name, if empty."],
        "resources?": [
          "string[]",
          "Plurals such as `pods` or `pods/exec`. `*` leaves subresources out; `*\\/*` has all.",
        ],
        "scope?": [
          oneOf("Cluster", "Namespaced", "*"),
          "Only cluster-wide or only namespaced resources. `*` by default.",
        ],
      },
    },
    ParamKind: {
      doc: "The kind of a policy's params.",
      fields: {
        "apiVersion?": ["string", "Its API group and version, such as `v1` or `example.com/v1`."],
        "kind?": ["string", "Its kind, such as `ConfigMap`."],
      },
    },
    ParamRef: {
      doc: "Picks a binding's params, by name or by selector.",
      fields: {
        "name?": ["string", "The one object to use. It cannot go with `selector`."],
        "namespace?": ["string", "Where to look for a namespaced kind. By default, in the request's own namespace."],
        "parameterNotFoundAction?": [
          oneOf("Allow", "Deny"),
          "When nothing is found, `Allow` skips the policy and `Deny` leaves it to `failurePolicy`.",
        ],
        "selector?": ["LabelSelector", "The objects to use. The policy runs once for each."],
      },
    },
    TypeChecking: {
      doc: "The outcome of checking a policy's expressions against the kinds that it matches.",
      fields: { "expressionWarnings?": ["ExpressionWarning[]", "Doubtful expressions. They do not stop the policy."] },
    },
    ExpressionWarning: {
      doc: "A type error in one expression.",
      fields: {
        fieldRef: ["string", "The expression's path, such as `spec.validations[0].expression`."],
        warning: ["string", "What is wrong, for each kind that it is wrong for."],
      },
    },
  },
};
