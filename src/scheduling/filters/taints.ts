// A pod must tolerate each NoSchedule and NoExecute taint of its node.
import type { Taint } from "../../api/generated/built-in.js";
import type { NodeChoice, NodeState } from "../model.js";
import type { LocalFilter } from "./filter.js";

export function tolerates({ tolerations }: NodeChoice, taint: Taint): boolean {
  return tolerations.some(({ key, operator, value = "", effect }) => {
    if ((effect && effect !== taint.effect) || (key && key !== taint.key)) return false;
    const own = taint.value ?? "";
    if (operator === "Gt") return Number.parseInt(own, 10) > Number.parseInt(value, 10);
    if (operator === "Lt") return Number.parseInt(own, 10) < Number.parseInt(value, 10);
    return operator === "Exists" || value === own;
  });
}

export function untoleratedTaint(choice: NodeChoice, state: NodeState): Taint | undefined {
  for (const taint of state.taints) if (taint.effect !== "PreferNoSchedule" && !tolerates(choice, taint)) return taint;
  return undefined;
}

export const taints: LocalFilter = ({ nodes }, _node, state, release) => {
  const taint = untoleratedTaint(nodes, state);
  if (taint === undefined) return undefined;
  return release.has("scheduler-hides-taints")
    ? "node(s) had untolerated taint(s)"
    : `node(s) had untolerated taint {${taint.key}: ${taint.value ?? ""}}`;
};
