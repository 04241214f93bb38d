// One line on how a refused manifest could still be deployed as it is. Each way is tried before it is named.
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { dataLostWith } from "./data-loss.js";
import type { Delivery, Parcel, Trial } from "./deliver.js";
import { APPLY_MODES, COMMANDS } from "./sending.js";

const KEEPING_PODS = "Deleting it with --cascade=orphan keeps its Pods running. Its existing claims stay as they are.";

export function wayOutNote(delivery: Delivery, parcel: Parcel, trial: Trial): Note | undefined {
  const way = wayOut(delivery, parcel, trial);
  return way === undefined ? undefined : note("way-out", way);
}

function wayOut({ result, stop }: Delivery, { kind, manifest, apply }: Parcel, trial: Trial): string | undefined {
  const passes = (...args: Parameters<Trial>): boolean => trial(...args)?.result.allowed ?? false;
  // Getting round a policy or a plugin is no advice to give.
  if (!stop && !result.findings.every(({ action, plugin }) => action !== "deny" || plugin === "Validation"))
    return undefined;

  if (stop?.isConflict && passes({ forceConflicts: true })) {
    return "Leave those fields out of the manifest, or take them over with --force-conflicts.";
  }
  if (!manifest.metadata?.name && passes({ apply: undefined }))
    return "Give it a name, or send it with kubectl create.";
  const isUpdate = result.operation === "UPDATE";
  if (!apply && !isUpdate) return undefined;
  const other = APPLY_MODES.find(
    (mode) => mode !== (apply ?? "client") && passes({ apply: mode, forceConflicts: false }),
  );
  if (other) {
    const doubt = apply === "replace" && !isUpdate ? " If it does exist, give it with --previous, -p or --live." : "";
    return `It passes with ${COMMANDS[other]} (--apply ${other}).${doubt}`;
  }
  if (!isUpdate || !passes({ apply: undefined }, {})) return undefined;
  const caution = dataLostWith(kind, manifest) ?? (kind.groupKind === "StatefulSet.apps" ? KEEPING_PODS : undefined);
  return `It passes as a new object: delete it and create it again (kubectl replace --force), or give it another name.${caution ? ` ${caution}` : ""}`;
}
