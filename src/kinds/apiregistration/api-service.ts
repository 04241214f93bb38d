import type { KubeObject } from "../../api/manifest.js";
import { dns1035LabelErrors, dns1123SubdomainErrors, pathSegmentErrors } from "../../api/names.js";
import { STAND_IN_TIME } from "../../api/stand-ins.js";
import { goQuote } from "../../api/text.js";
import { derivedName, HTTPS_PORT } from "../shared/extension-points.js";
import { keepMetadata } from "../shared/fields.js";
import { decodedLength } from "../shared/stored-data.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { allRequired } from "../toolkit/members.js";

type ApiServiceSpec = {
  group?: string;
  version?: string;
  groupPriorityMinimum: number;
  versionPriority: number;
  caBundle?: string;
  insecureSkipTLSVerify?: boolean;
  service?: { namespace?: string; name?: string; port?: number };
};
type ApiService = KubeObject & { spec: ApiServiceSpec };

const LOCAL_API_SERVICE = {
  type: "Available",
  status: "True",
  reason: "Local",
  message: "Local APIServices are always available",
};

export const apiServiceStrategy: Strategy<ApiService> = {
  defaults({ spec }) {
    if (spec.service) spec.service.port ??= HTTPS_PORT;
  },
  newStatus: ({ spec }) =>
    spec.service ? {} : { conditions: [{ ...LOCAL_API_SERVICE, lastTransitionTime: STAND_IN_TIME }] },
  prepareStatus: keepMetadata,
  nameRule: pathSegmentErrors,
  validate(service) {
    const { version = "", group = "" } = service.value.spec;
    const expected = `${version}.${group}`;
    derivedName(service, expected, `must be \`spec.version+"."+spec.group\`: ${goQuote(expected)}`);
    apiServiceSpec(service.at("spec"));
  },
};

function apiServiceSpec(spec: Field<ApiServiceSpec>): void {
  const { version, caBundle, service } = spec.value;
  if (version !== "v1") spec.at("group").required("only v1 may have an empty group and it better be legacy kube");
  spec.at("group").matches(dns1123SubdomainErrors);
  spec.at("version").or("").matches(dns1035LabelErrors);
  spec.at("groupPriorityMinimum").between(1, 20_000, "must be positive and less than 20000");
  spec.at("versionPriority").between(1, 1000, "must be positive and less than 1000");
  const skipsVerifying = spec.at("insecureSkipTLSVerify");
  if (service) {
    spec.at("service").check((reference) => allRequired(reference, "namespace", "name"));
    spec.at("service").at("port").between(1, 65_535, "port is not valid: must be between 1 and 65535, inclusive");
    if (caBundle && skipsVerifying.value) skipsVerifying.invalid("may not be true if caBundle is present");
    return;
  }
  if (caBundle)
    spec.at("caBundle").invalid("local APIServices may not have a caBundle", `${decodedLength(caBundle)} bytes`);
  if (skipsVerifying.value) skipsVerifying.invalid("local APIServices may not have insecureSkipTLSVerify");
}
