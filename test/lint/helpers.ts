import type { JsonObject } from "../../src/api/json.js";
import { createCluster } from "../../src/index.js";
import { readManifests } from "../../src/manifest/read.js";
import { documents } from "../cli/manifests.js";

/** Each diagnostic as its code and the word that its caret stands under, with its help if that is a correction. */
export function found(...objects: readonly object[]): string[] {
  const { results } = createCluster().lint(readManifests(documents(...objects)));
  return results.flatMap(({ diagnostics }) =>
    diagnostics.map(({ code, source, line = "", help = "" }) => {
      const [word] = /\w+|[^\w\s]+/.exec(line.slice((source?.column ?? 1) - 1).replace(/^['"]+/, "")) ?? [];
      return [code, word, /^did you mean '(.*)'/.exec(help)?.[1]].filter(Boolean).join(" ");
    }),
  );
}

/** `resources` are written as `group/resource`. */
export function rulesFor(resources: string, operations = ["CREATE", "UPDATE"]): JsonObject {
  const resourceRules = resources.split(" ").map((each) => {
    const [group = "", ...rest] = each.split("/");
    return { apiGroups: [group], apiVersions: ["v1"], operations, resources: [rest.join("/")] };
  });
  return { matchConstraints: { resourceRules } };
}

export function bound(type: "Validating" | "Mutating", spec: JsonObject, binding: JsonObject = {}): JsonObject[] {
  const validating = type === "Validating";
  const head = (suffix: string) => ({
    apiVersion: `admissionregistration.k8s.io/${validating ? "v1" : "v1beta1"}`,
    kind: `${type}AdmissionPolicy${suffix}`,
    metadata: { name: "p" },
  });
  return [
    { ...head(""), spec: { ...(!validating && { reinvocationPolicy: "Never" }), ...spec } },
    { ...head("Binding"), spec: { policyName: "p", ...(validating && { validationActions: ["Deny"] }), ...binding } },
  ];
}

export function validating(resources: string, expression: string, more: JsonObject = {}): JsonObject[] {
  return bound("Validating", { ...rulesFor(resources), validations: [{ expression }], ...more });
}
