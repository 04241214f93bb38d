import type { PodTemplate } from "../../api/generated/built-in.js";
import { workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";
import { podTemplate } from "./pod/validate/template.js";

export const podTemplateStrategy: Strategy<PodTemplate> = workload<PodTemplate>({
  generation: ["template"],
  validate: (object) => podTemplate(object.at("template")),
});
