import { isObject, type Json } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Strategy } from "../strategy.js";

type ControllerRevision = KubeObject & { data?: Json; revision: number };

export const controllerRevisionStrategy: Strategy<ControllerRevision> = {
  validate(revision, { release }) {
    revision.at("revision").atLeast(0);
    const data = revision.at("data").immutable();
    const checksData = release.has("revision-data-is-object");
    if (checksData && revision.isUpdate) return;
    if (data.value == null) data.missing("data is mandatory");
    else if (checksData && !isObject(data.value)) data.missing("data must be a valid JSON object");
  },
};
