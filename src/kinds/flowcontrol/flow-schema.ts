import type {
  FlowcontrolSubject,
  FlowSchema,
  FlowSchemaSpec,
  PolicyRulesWithSubjects,
} from "../../api/generated/built-in.js";
import { equalJson, getKey } from "../../api/json.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";

export const flowSchemaStrategy: Strategy<FlowSchema> = {
  defaults({ spec }) {
    spec.matchingPrecedence ||= 1000;
  },
  newStatus: () => ({}),
  generation: ["spec"],
  validate(schema) {
    const { name = "" } = schema.value.metadata;
    const spec = schema.at("spec");
    const precedence = spec
      .at("matchingPrecedence")
      .atLeast(1, "must be a positive value")
      .atMost(10_000, "must not be greater than 10000");
    if (precedence.value === 1 && name !== "exempt")
      precedence.invalid("only the schema named 'exempt' may have matchingPrecedence 1");
    spec.at("distinguisherMethod").at("type").oneOf(["ByNamespace", "ByUser"]);
    spec
      .at("priorityLevelConfiguration")
      .at("name")
      .required("must reference a priority level")
      .matches(dns1123SubdomainErrors);
    spec.at("rules").each(flowRule);
    const fixed = getKey(MANDATORY, name);
    if (fixed) spec.must((value) => equalJson(value, fixed), `spec of '${name}' must equal the fixed value`);
  },
};

const VERBS = ["create", "delete", "deletecollection", "get", "list", "patch", "proxy", "update", "watch"];
const SUBJECT_FIELDS = { Group: "group", ServiceAccount: "serviceAccount", User: "user" } as const;

const everythingBy = (...groups: string[]): PolicyRulesWithSubjects[] => [
  {
    subjects: groups.map((name) => ({ kind: "Group", group: { name } })),
    resourceRules: [{ verbs: ["*"], apiGroups: ["*"], resources: ["*"], clusterScope: true, namespaces: ["*"] }],
    nonResourceRules: [{ verbs: ["*"], nonResourceURLs: ["*"] }],
  },
];

/** Every server has these two. */
const MANDATORY: Readonly<Record<string, FlowSchemaSpec>> = {
  exempt: {
    priorityLevelConfiguration: { name: "exempt" },
    matchingPrecedence: 1,
    rules: everythingBy("system:masters"),
  },
  "catch-all": {
    priorityLevelConfiguration: { name: "catch-all" },
    matchingPrecedence: 10_000,
    distinguisherMethod: { type: "ByUser" },
    rules: everythingBy("system:unauthenticated", "system:authenticated"),
  },
};

function flowRule(rule: Field<PolicyRulesWithSubjects>): void {
  rule.at("subjects").required("subjects must contain at least one value").each(flowSubject);
  if (!rule.value.resourceRules && !rule.value.nonResourceRules) {
    rule.missing("at least one of resourceRules and nonResourceRules has to be non-empty");
  }
  rule.at("resourceRules").each((each) => {
    flowVerbs(each.at("verbs"));
    withoutWildcard(each.at("apiGroups").required("resource rules must supply at least one api group"), "api groups");
    withoutWildcard(each.at("resources").required("resource rules must supply at least one resource"), "resources");
    if (!each.value.clusterScope)
      each.at("namespaces").required("resource rules that are not cluster scoped must supply at least one namespace");
    withoutWildcard(each.at("namespaces"), "namespaces").each((namespace) =>
      namespace.matches((text) =>
        dns1123LabelErrors(text).map((why) => `each member of this list must be '*' or a DNS-1123 label; ${why}`),
      ),
    );
  });
  rule.at("nonResourceRules").each((each) => {
    flowVerbs(each.at("verbs"));
    const urls = each.at("nonResourceURLs").required("nonResourceURLs must contain at least one value");
    withoutWildcard(urls, "non-resource URLs").each((url) => url.matches(urlErrors));
  });
}

/** A wildcard must stand alone. The rest of the chain passes over a list that has one. */
function withoutWildcard(list: Field<string[] | undefined>, noun: string): Field<string[] | undefined> {
  if (!list.value?.includes("*")) return list;
  if (list.value.length > 1) list.invalid(`if '*' is present, must not specify other ${noun}`);
  return list.holding(undefined);
}

function flowVerbs(list: Field<string[] | undefined>): void {
  const named = withoutWildcard(list.required("verbs must contain at least one value"), "verbs");
  if (named.value?.some((verb) => !VERBS.includes(verb))) named.unsupported(VERBS);
}

function urlErrors(url: string): string[] {
  if (!url.startsWith("/")) return [url === "" ? "must not be empty" : "must start with slash"];
  if (url.includes(" ")) return ["must not contain white-space"];
  if (url.includes("//")) return ["must not contain double slash"];
  return url.replace(/\/\*$/, "").includes("*") ? ["wildcard can only do suffix matching"] : [];
}

function flowSubject(subject: Field<FlowcontrolSubject>): void {
  const { value: kind } = subject.at("kind").oneOf(Object.keys(SUBJECT_FIELDS));
  const own = getKey(SUBJECT_FIELDS, kind);
  if (!own) return;
  for (const [other, name] of Object.entries(SUBJECT_FIELDS)) {
    if (name !== own) subject.at(name).absent(`${name} is forbidden when subject kind is not '${other}'`);
  }
  const details = subject.at(own).required(`${own} is required when subject kind is '${kind}'`);
  details.check((each) => each.at("name").required());
  if (own !== "serviceAccount") return;
  subject.at(own).check((account) => {
    if (account.value.name !== "*") account.at("name").optional().matches(dns1123SubdomainErrors);
    account.at("namespace").required("must specify namespace for service account").matches(dns1123LabelErrors);
  });
}
