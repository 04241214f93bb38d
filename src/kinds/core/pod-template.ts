import type { PodTemplate } from "../../api/generated/built-in.js";
import { workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";

export const podTemplateStrategy: Strategy<PodTemplate> = workload<PodTemplate>({ generation: ["template"] });
