import type { KubeObject } from "../../api/manifest.js";
import { pathSegmentErrors } from "../../api/names.js";
import { STAND_IN_TIME } from "../../api/stand-ins.js";
import { goQuote } from "../../api/text.js";
import { derivedName, HTTPS_PORT } from "../shared/extension-points.js";
import { keepMetadata } from "../shared/fields.js";
import type { Strategy } from "../strategy.js";

type ApiService = KubeObject & { spec: { group?: string; version?: string; service?: { port?: number } } };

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
  },
};
