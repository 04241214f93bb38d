// When a controller holds back the pod that would replace an evicted one.
import { valueAt } from "../../api/json.js";
import type { Owner, Pod } from "../model.js";

const DEFAULT_BACKOFF_LIMIT = 6;

const ordinalOf = ({ name }: Pod): number => Number(name.slice(name.lastIndexOf("-") + 1));

/** A StatefulSet makes its pods in order unless it is told otherwise, each once those before it are ready. */
export function goesInOrder({ owner }: Pod): boolean {
  if (owner?.kind !== "StatefulSet" || owner.written?.manifest.apiVersion !== "apps/v1") return false;
  return valueAt(owner.written.manifest, "spec", "podManagementPolicy") !== "Parallel";
}

export function comesBefore(left: Pod, right: Pod): boolean {
  return ordinalOf(left) < ordinalOf(right);
}

/** A StatefulSet's new pod has the old one's name, so it cannot exist until that is gone. */
export function needsItsName({ owner }: Pod): boolean {
  return owner?.kind === "StatefulSet";
}

/** An eviction counts as a failure of a Job's pod, and a Job that has too many gives up. Undefined for no such limit. */
export function failuresLeft({ kind, written }: Owner): number | undefined {
  if (kind !== "Job" || written === undefined) return undefined;
  const at = (...steps: string[]) => valueAt(written.manifest, ...steps);
  if (at("spec", "podFailurePolicy") != null || at("spec", "backoffLimitPerIndex") != null) return undefined;
  return Number(at("spec", "backoffLimit") ?? DEFAULT_BACKOFF_LIMIT) - Number(at("status", "failed") ?? 0);
}
