import type { KubeObject } from "../../api/manifest.js";
import type { Strategy } from "../strategy.js";

const SUFFIX = ".static.k8s.io";
const RESERVED = `names ending with "${SUFFIX}" are reserved for static manifest-based configurations and cannot be managed via the API`;

/** Adds that some names belong to the policies and webhooks that a server reads from its own files. */
export function reservingStaticNames<T extends KubeObject>(own: Strategy<T>): Strategy<T> {
  return {
    ...own,
    validate(object, context) {
      own.validate?.(object, context);
      const isReserved = context.release.has("ManifestBasedAdmissionControlConfig") && !object.isUpdate;
      if (!isReserved || !object.value.metadata.name?.endsWith(SUFFIX)) return;
      object.holding<KubeObject>(object.value).at("metadata").at("name").invalid(RESERVED);
    },
    warnings(object, context) {
      const isWarned = context.release.has("static-name-warning") && object.metadata.name?.endsWith(SUFFIX);
      return [...(own.warnings?.(object, context) ?? []), ...(isWarned ? [`metadata.name: ${RESERVED}`] : [])];
    },
  };
}
