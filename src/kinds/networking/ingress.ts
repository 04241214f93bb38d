import type {
  HTTPIngressPath,
  HTTPIngressRuleValue,
  Ingress,
  IngressBackend,
  IngressRule,
  IngressSpec,
} from "../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors, portNameErrors } from "../../api/names.js";
import { serviceNameErrors } from "../core/service/validate.js";
import { localReference } from "../shared/references.js";
import type { Strategy } from "../strategy.js";
import { parseLeniently } from "../toolkit/addresses.js";
import type { Field, Format, Rule } from "../toolkit/field.js";
import { hostErrors } from "../toolkit/hosts.js";
import { portNumber } from "../toolkit/numbers.js";

export const INGRESS_CLASS_ANNOTATION = "kubernetes.io/ingress.class";

export const ingressStrategy: Strategy<Ingress> = {
  newStatus: () => ({ loadBalancer: {} }),
  generation: ["spec"],
  warnings({ metadata, spec }, { release, oldObject }) {
    const annotated = metadata.annotations?.[INGRESS_CLASS_ANNOTATION] !== undefined;
    if (
      !release.has("ingress-class-annotation-warning") ||
      oldObject ||
      !annotated ||
      spec.ingressClassName !== undefined
    )
      return [];
    return [`annotation "${INGRESS_CLASS_ANNOTATION}" is deprecated, please use 'spec.ingressClassName' instead`];
  },
  validate(ingress) {
    ingressSpec(ingress.at("spec"));
    const className = ingress.value.spec.ingressClassName;
    const annotation = ingress
      .at("metadata")
      .at("annotations")
      .key(INGRESS_CLASS_ANNOTATION)
      .shownAs("root", "annotations", INGRESS_CLASS_ANNOTATION);
    if (ingress.isUpdate || className === undefined) return;
    if (ingress.release.has("ingress-class-may-be-given-twice")) {
      annotation.must((name) => name === className, "must match `ingressClassName` when both are specified");
    } else annotation.must(() => false, "can not be set when the class field is also set");
  },
};

function ingressSpec(spec: Field<IngressSpec>): void {
  const { rules, defaultBackend } = spec.value;
  const storedRules = spec.stored?.rules ?? [];
  const storedBackends = storedRules.flatMap(({ http }) => http?.paths ?? []).map(({ backend }) => backend);
  const hasRelaxedName = [...storedBackends, spec.stored?.defaultBackend].some((each) =>
    /^\d/.test(each?.service?.name ?? ""),
  );
  const serviceName: Format = (name) =>
    hasRelaxedName ? dns1123LabelErrors(name) : serviceNameErrors(name, spec.release);
  const httpRule: Rule<HTTPIngressRuleValue> = (http) =>
    http
      .at("paths")
      .required()
      .each((path) => ingressPath(path, serviceName));
  // Rules for wildcard hosts once went unchecked.
  const isWildcard = ({ host }: IngressRule) => host?.includes("*");
  const sparesWildcards = storedRules.some((rule) => isWildcard(rule) && spec.holding(rule.http).breaks(httpRule));

  if (!rules && !defaultBackend) spec.invalid("either `defaultBackend` or `rules` must be specified", null);
  spec.at("defaultBackend").check(ingressBackend, serviceName);
  spec.at("rules").each((rule) => {
    rule
      .at("host")
      .must((host) => !parseLeniently(host), "must be a DNS name, not an IP address")
      .matches(hostErrors);
    if (!(sparesWildcards && isWildcard(rule.value))) rule.at("http").check(httpRule);
  });
  spec
    .at("tls")
    .each((tls) => tls.at("hosts").each((host) => host.matches(hostErrors)))
    .ratchet((list) => list.each((tls) => tls.at("secretName").matches(dns1123SubdomainErrors)));
  spec.at("ingressClassName").matches(dns1123SubdomainErrors);
}

function ingressPath(entry: Field<HTTPIngressPath>, serviceName: Format): void {
  const { pathType } = entry.value;
  if (pathType == null) return entry.at("pathType").missing("pathType must be specified");
  entry.at("pathType").oneOf(["Exact", "ImplementationSpecific", "Prefix"]);
  if (pathType === "ImplementationSpecific") entry.at("path").matches(absoluteErrors);
  if (pathType === "Exact" || pathType === "Prefix")
    entry.at("path").or("").matches(absoluteErrors).matches(uncleanErrors);
  ingressBackend(entry.at("backend"), serviceName);
}

const absoluteErrors: Format = (path) => (path.startsWith("/") ? [] : ["must be an absolute path"]);

const uncleanErrors: Format = (path) => [
  ...["//", "/./", "/../", "%2f", "%2F"]
    .filter((part) => path.includes(part))
    .map((part) => `must not contain '${part}'`),
  ...["/..", "/."].filter((end) => path.endsWith(end)).map((end) => `cannot end with '${end}'`),
];

function ingressBackend(backend: Field<IngressBackend>, serviceName: Format): void {
  const { resource, service } = backend.value;
  if (resource && service) return backend.invalid("cannot set both resource and service backends", "");
  if (!resource && !service) return backend.invalid("resource or service backend is required", "");
  backend.at("resource").check(localReference);
  if (!service) return;
  backend.at("service").at("name").required().matches(serviceName);
  const port = backend.at("service").at("port");
  const { name, number } = service.port;
  if (name && number) return backend.invalid("cannot set both port name & port number", "");
  if (!name && !number) backend.missing("port name or number is required");
  port.at("name").matches(portNameErrors);
  port.at("number").check(portNumber);
}
