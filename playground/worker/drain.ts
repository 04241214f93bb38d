import type { DrainReport } from "../../src/disruption/report.js";
import { runDrain } from "../../src/run/drain.js";
import type { Workspace } from "../state/workspace.js";
import { hostOf, manifestsOf, settingsOf, textAt } from "./run.js";

export interface Drained {
  /** The nodes that can be chosen, and those that were. */
  readonly nodes: readonly string[];
  readonly chosen: readonly string[];
  /** Absent if there are no files. */
  readonly report?: DrainReport;
}

export async function drain(workspace: Workspace): Promise<Drained> {
  const manifests = manifestsOf(workspace, "policies", "manifests");
  const named = manifests.map((each) =>
    each.kind === "Node"
      ? textAt(each, "metadata", "name")
      : each.kind === "Pod"
        ? textAt(each, "spec", "nodeName")
        : "",
  );
  const nodes = [...new Set(named)].filter(Boolean).sort();
  const chosen = workspace.nodes.filter((node) => nodes.includes(node));
  const settings = settingsOf(workspace);
  if (!settings.paths?.length && !settings.policies?.length) return { nodes, chosen };
  const surge = (nodes.length > 0 && workspace.surge) || undefined;
  return { nodes, chosen, report: await runDrain({ ...settings, nodes: chosen, surge }, hostOf(workspace)) };
}
