import { cloneJson, type JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { pathSegmentErrors } from "../../api/names.js";
import { copyField } from "../shared/fields.js";
import type { Strategy } from "../strategy.js";

type SigningRequest = KubeObject & { spec: JsonObject };

export const signingRequestStrategy: Strategy<SigningRequest> = {
  newStatus: () => ({}),
  prepare(request, { oldObject, user }) {
    if (oldObject) return copyField(request, oldObject, "spec");
    if (!user) return;
    // The request is in the name of whoever sends it, whatever it claims.
    for (const field of ["username", "uid", "groups", "extra"] as const) {
      if (Object.keys(user[field] ?? {}).length > 0) request.spec[field] = cloneJson(user[field]);
      else delete request.spec[field];
    }
  },
  nameRule: pathSegmentErrors,
};
