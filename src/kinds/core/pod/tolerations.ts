import type { PodSpec } from "../../../api/generated/built-in.js";

/** Makes a Pod tolerate a taint for ever, in place of any like toleration that has a time limit. */
export function putToleration(spec: PodSpec, key: string, effect: string): void {
  const tolerations = (spec.tolerations ??= []);
  const alike = tolerations.filter(
    (each) => each.key === key && each.effect === effect && each.operator === "Exists" && !each.value,
  );
  for (const toleration of alike) delete toleration.tolerationSeconds;
  if (alike.length === 0) tolerations.push({ key, operator: "Exists", effect });
}
