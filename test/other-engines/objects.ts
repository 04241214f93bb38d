import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { toYaml } from "../../src/manifest/write.js";

export function yamlOf(...documents: object[]): string {
  return documents.map((each) => `---\n${toYaml(each)}`).join("");
}

export function matching(resource: string, group: string = ""): JsonObject {
  return {
    resourceRules: [
      { apiGroups: [group], apiVersions: ["v1"], operations: ["CREATE", "UPDATE"], resources: [resource] },
    ],
  };
}

/** On Pods, unless `spec` says otherwise. */
export function kyvernoPolicy(kind: string, name: string, spec: JsonObject, namespace?: string): Manifest {
  const metadata = { name, ...(namespace && { namespace }) };
  return {
    apiVersion: "policies.kyverno.io/v1",
    kind,
    metadata,
    spec: { matchConstraints: matching("pods"), ...spec },
  };
}

export function validating(name: string, expression: string, spec: JsonObject = {}): Manifest {
  return kyvernoPolicy("ValidatingPolicy", name, { validations: [{ expression, message: `not ${name}` }], ...spec });
}

export function applying(name: string, expression: string, spec: JsonObject = {}): Manifest {
  return kyvernoPolicy("MutatingPolicy", name, {
    mutations: [{ patchType: "ApplyConfiguration", applyConfiguration: { expression } }],
    ...spec,
  });
}

export function patching(name: string, expression: string, spec: JsonObject = {}): Manifest {
  return kyvernoPolicy("MutatingPolicy", name, {
    mutations: [{ patchType: "JSONPatch", jsonPatch: { expression } }],
    ...spec,
  });
}

export function exception(policy: string, expression: string, spec: JsonObject = {}): Manifest {
  return {
    apiVersion: "policies.kyverno.io/v1",
    kind: "PolicyException",
    metadata: { name: policy, namespace: "default" },
    spec: {
      policyRefs: [{ kind: "ValidatingPolicy", name: policy }],
      matchConditions: [{ name: "spared", expression }],
      ...spec,
    },
  };
}

/** Its one rule denies all that it matches. */
export function classic(name: string, rule: JsonObject, annotations: Record<string, string> = {}): Manifest {
  const rules = [{ name: "rule", validate: { failureAction: "Enforce", message: "no", deny: {} }, ...rule }];
  return {
    apiVersion: "kyverno.io/v1",
    kind: "ClusterPolicy",
    metadata: { name, annotations },
    spec: { background: false, rules },
  };
}

export function template(kind: string, source: JsonObject, openAPIV3Schema: JsonObject = {}): Manifest {
  return {
    apiVersion: "templates.gatekeeper.sh/v1",
    kind: "ConstraintTemplate",
    metadata: { name: kind.toLowerCase() },
    spec: {
      crd: { spec: { names: { kind }, validation: { openAPIV3Schema } } },
      targets: [{ target: "admission.k8s.gatekeeper.sh", code: [{ engine: "K8sNativeValidation", source }] }],
    },
  };
}

export function constraint(kind: string, name: string, spec: JsonObject = {}): Manifest {
  const match = { kinds: [{ apiGroups: [""], kinds: ["Pod"] }] };
  return { apiVersion: "constraints.gatekeeper.sh/v1beta1", kind, metadata: { name }, spec: { match, ...spec } };
}

export const NEEDS_LABEL: Manifest = template(
  "NeedsLabel",
  {
    variables: [{ name: "labels", expression: "variables.anyObject.metadata.?labels.orValue({})" }],
    validations: [
      { expression: "variables.params.key in variables.labels", messageExpression: "'add ' + variables.params.key" },
    ],
  },
  { type: "object", properties: { key: { type: "string", default: "team" } } },
);

export const TAGGED = "object.spec.containers.all(c, c.image.contains(':'))";

export function pod(name: string, image: string = "app:1", metadata: JsonObject = {}): Manifest {
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, namespace: "default", ...metadata },
    spec: { containers: [{ name: "app", image }] },
  };
}

export function workload(kind: "Deployment" | "CronJob", name: string, image: string = "app:1"): Manifest {
  const metadata = { name, namespace: "default" };
  const labels = { app: name };
  const containers = [{ name: "app", image }];
  if (kind === "Deployment") {
    const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } };
    return { apiVersion: "apps/v1", kind, metadata, spec };
  }
  const jobTemplate = { spec: { template: { metadata: { labels }, spec: { restartPolicy: "Never", containers } } } };
  return { apiVersion: "batch/v1", kind, metadata, spec: { schedule: "@daily", jobTemplate } };
}

export function configMap(name: string, data: JsonObject = {}): Manifest {
  return { apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace: "default" }, data };
}
