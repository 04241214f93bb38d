// The rules that Kyverno generates for Pod controllers from a policy on Pods. It makes them by replacing text.
import { isEmptySelector } from "../../../api/label-selector.js";
import type { PolicySpec } from "../../../policy/compile.js";

const FAMILIES = [
  {
    template: "spec.template",
    resources: { apps: ["daemonsets", "deployments", "replicasets", "statefulsets"], batch: ["jobs"] },
  },
  { template: "spec.jobTemplate.spec.template", resources: { batch: ["cronjobs"] } },
];

function isForPodsAlone({ matchConstraints: match = {} }: PolicySpec): boolean {
  const [rule, ...others] = match.resourceRules ?? [];
  if (!rule || others.length > 0 || rule.resourceNames?.length || match.excludeResourceRules?.length) return false;
  if (!isEmptySelector(match.objectSelector) || !isEmptySelector(match.namespaceSelector)) return false;
  const isJust = (values: readonly string[] | undefined, value: string) => values?.length === 1 && values[0] === value;
  return isJust(rule.apiGroups, "") && isJust(rule.apiVersions, "v1") && isJust(rule.resources, "pods");
}

/** `controllers` are those that the policy asks for; all by default. */
export function generatedSpecs(spec: PolicySpec, controllers: readonly string[] | undefined): PolicySpec[] {
  if (!isForPodsAlone(spec)) return [];
  const operations = spec.matchConstraints?.resourceRules?.[0]?.operations;
  return FAMILIES.flatMap(({ template, resources }) => {
    const resourceRules = Object.entries(resources)
      .map(([group, all]) => ({
        apiGroups: [group],
        apiVersions: ["v1"],
        operations,
        resources: all.filter((each: string) => controllers?.includes(each) ?? true),
      }))
      .filter((rule) => rule.resources.length > 0);
    if (resourceRules.length === 0) return [];
    const moved = spec.mutations ? movedMutations(spec, template) : movedValidations(spec, template);
    return { ...moved, matchConstraints: { resourceRules } } as PolicySpec;
  });
}

/** Kyverno oddity: messages change too, `object.metadata.name` becomes the template's, and `object.?spec` stays. */
function movedValidations(spec: PolicySpec, template: string): PolicySpec {
  return JSON.parse(JSON.stringify(spec).replace(/(object|oldObject)\.(spec|metadata)/g, `$1.${template}.$2`));
}

/** Kyverno oddity: variables and JSON Patches stay as they were written for the Pod. */
function movedMutations(spec: PolicySpec, template: string): PolicySpec {
  const moved = (source: string) =>
    inTemplate(
      source.replace(/\b(object|oldObject|Object)\.(spec|metadata\.(?:labels|annotations))/g, `$1.${template}.$2`),
      template,
    );
  return {
    ...spec,
    matchConditions: spec.matchConditions?.map((each) => ({ ...each, expression: moved(each.expression ?? "") })),
    mutations: spec.mutations?.map(({ applyConfiguration, ...rest }) => ({
      ...rest,
      ...(applyConfiguration && { applyConfiguration: { expression: moved(applyConfiguration.expression ?? "") } }),
    })),
  };
}

/** Only an `Object{…}` that the expression starts with is put inside the template. */
function inTemplate(source: string, template: string): string {
  const start = /^\s*Object\s*\{/.exec(source)?.[0].length;
  if (start === undefined) return source;
  const steps = template.split(".");
  const opening = steps.map((step, i) => `${step}: Object.${steps.slice(0, i + 1).join(".")}{`).join("");
  for (let at = start, depth = 1; at < source.length; at++) {
    depth += source[at] === "{" ? 1 : source[at] === "}" ? -1 : 0;
    if (depth === 0) return `Object{${opening}${source.slice(start, at)}${"}".repeat(steps.length)}${source.slice(at)}`;
  }
  return source;
}
