// The static types of what a policy's expressions can name.
import { BOOL, type CelType, DYN, INT, listOf, mapOf, objectType, STRING, TIMESTAMP } from "../cel/types.js";

function struct(name: string, strings: string, others: Record<string, CelType> = {}): CelType {
  const fields = new Map(Object.entries(others));
  for (const field of strings.match(/\w+/g) ?? []) fields.set(field, STRING);
  return objectType(name, fields);
}

const STRINGS = listOf(STRING);
const KIND = struct("kubernetes.GroupVersionKind", "group version kind");
const RESOURCE = struct("kubernetes.GroupVersionResource", "group version resource");

export const REQUEST: CelType = struct(
  "kubernetes.AdmissionRequest",
  "subResource requestSubResource name namespace operation",
  {
    kind: KIND,
    requestKind: KIND,
    resource: RESOURCE,
    requestResource: RESOURCE,
    userInfo: struct("kubernetes.UserInfo", "username uid", { groups: STRINGS, extra: mapOf(STRING, STRINGS) }),
    dryRun: BOOL,
    options: DYN,
  },
);

// Kubernetes oddity: `UID` is declared where the value has `uid`, and the timestamps are strings at run time.
export const NAMESPACE: CelType = struct("kubernetes.Namespace", "", {
  metadata: struct("kubernetes.NamespaceMetadata", "name generateName namespace UID resourceVersion", {
    labels: mapOf(STRING, STRING),
    annotations: mapOf(STRING, STRING),
    finalizers: STRINGS,
    generation: INT,
    creationTimestamp: TIMESTAMP,
    deletionTimestamp: TIMESTAMP,
    deletionGracePeriodSeconds: INT,
  }),
  spec: struct("kubernetes.NamespaceSpec", "", { finalizers: STRINGS }),
  status: struct("kubernetes.NamespaceStatus", "phase", {
    conditions: listOf(
      struct("kubernetes.NamespaceCondition", "status type message reason", { lastTransitionTime: TIMESTAMP }),
    ),
  }),
});

const ANY_FIELD = { get: (): CelType => DYN, keys: (): string[] => [] };
export const OBJECT: CelType = objectType("Object", ANY_FIELD);
export const JSON_PATCH: CelType = struct("JSONPatch", "op path from", { value: DYN });

/** The types of a mutation's literals. The server checks no field of an `Object` until the patch is applied. */
export function patchType(name: string): CelType | undefined {
  if (name === "JSONPatch") return JSON_PATCH;
  if (name === "Object") return OBJECT;
  return name.startsWith("Object.") ? objectType(name, ANY_FIELD) : undefined;
}
