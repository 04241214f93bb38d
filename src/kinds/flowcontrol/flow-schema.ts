import type { KubeObject } from "../../api/manifest.js";
import type { Strategy } from "../strategy.js";

type FlowSchema = KubeObject & { spec: { matchingPrecedence?: number } };

export const flowSchemaStrategy: Strategy<FlowSchema> = {
  defaults({ spec }) {
    spec.matchingPrecedence ||= 1000;
  },
  newStatus: () => ({}),
  generation: ["spec"],
};
