// Runs a workload through the old cluster and the new.
import type { Engine } from "../../admission/engine.js";
import { changesBetween } from "../../api/changes.js";
import type { Pod } from "../../api/generated/built-in.js";
import { cloneJson, type JsonObject } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import { containersOf } from "../../api/pod.js";
import type { AdmissionResult, Change } from "../../api/result.js";
import { APP_ARMOR_PREFIX } from "../../api/security-profiles.js";

export interface WorkloadComparison {
  source?: Source;
  kind: string;
  namespace?: string;
  name: string;
  same: boolean;
  /** The answers to its Pod, or to the workload if that is refused itself. */
  before: Pick<AdmissionResult, "allowed" | "message">;
  after: Pick<AdmissionResult, "allowed" | "message">;
  /** Where both admit the Pod, and give it other defaults. */
  changes: Change[];
}

/** All that a PodSecurityPolicy could default, in the terms of 1.24: there, AppArmor has only annotations. */
export function defaultedPartsOf(pod: Manifest): JsonObject {
  const { metadata, spec } = cloneJson(pod) as Pod;
  for (const { securityContext } of [spec, ...containersOf(spec)]) delete securityContext?.appArmorProfile;
  const contexts = (list: Pod["spec"]["containers"] = []) =>
    list.map(({ name, securityContext = {} }) => ({ name, securityContext }));
  const annotations = Object.entries(metadata.annotations ?? {}).filter(([key]) => key.startsWith(APP_ARMOR_PREFIX));
  return {
    metadata: { annotations: Object.fromEntries(annotations) },
    spec: {
      securityContext: spec.securityContext ?? {},
      runtimeClassName: spec.runtimeClassName,
      initContainers: contexts(spec.initContainers),
      containers: contexts(spec.containers),
    },
  };
}

/** Undefined if the workload makes no sense, which is among the engines' errors. */
export function compareWorkload(workload: Manifest, old: Engine, current: Engine): WorkloadComparison | undefined {
  const [ofOld, ofCurrent] = [old.check(workload), current.check(workload)];
  const decisive = (results: AdmissionResult[]) => results.find(({ allowed }) => !allowed) ?? results.at(-1);
  const [own, before, after] = [ofOld[0], decisive(ofOld), decisive(ofCurrent)];
  if (!own || !before || !after) return undefined;
  const [was, is] = [before, after].map(({ allowed, kind, object }) =>
    allowed && kind === "Pod" && object ? defaultedPartsOf(object) : undefined,
  );
  const changes = was && is ? changesBetween(was, is) : [];
  return {
    source: own.source,
    kind: own.kind,
    namespace: own.namespace,
    name: own.name,
    same: before.allowed === after.allowed && changes.length === 0,
    before: { allowed: before.allowed, message: before.message },
    after: { allowed: after.allowed, message: after.message },
    changes,
  };
}
