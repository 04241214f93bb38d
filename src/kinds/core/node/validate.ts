import type { Node, Taint } from "../../../api/generated/built-in.js";
import { isObject, type Json, valueAt } from "../../../api/json.js";
import { labelValueErrors, qualifiedNameErrors } from "../../../api/names.js";
import { resourceAmount } from "../../shared/resource-names.js";
import { TAINT_EFFECTS } from "../../shared/tolerations.js";
import { cidr, parseRangeLeniently } from "../../toolkit/addresses.js";
import type { Field } from "../../toolkit/field.js";
import { familyOf } from "../../toolkit/hosts.js";
import { uniqueItems } from "../../toolkit/members.js";
import { forbidChange } from "../../toolkit/updates.js";

const TAINTS = "scheduler.alpha.kubernetes.io/taints";
const AVOIDED_PODS = "scheduler.alpha.kubernetes.io/preferAvoidPods";

export function validateNode(node: Field<Node>): void {
  const [spec, status] = [node.at("spec"), node.at("status")];
  olderAnnotations(node.at("metadata").at("annotations"));
  spec.at("taints").shownAs("root", "metadata", "taints").check(nodeTaints);
  for (const list of ["capacity", "allocatable"] as const) {
    status.at(list).entries((amount, name) => resourceAmount(amount.renamed(name), name));
  }
  status
    .at("nodeInfo")
    .at("swap")
    .shownAs("root", "metadata", "nodeSwapStatus")
    .at("capacity")
    .atLeast(1, "must be greater than zero");
  spec.at("podCIDRs").check(podRanges);
  if (!spec.stored) return;
  const seen = new Set<string>();
  status.at("addresses").each((entry) => entry.holding(`${entry.value.type} ${entry.value.address}`).unique(seen));
  if (spec.stored.podCIDRs)
    forbidChange(spec.at("podCIDRs"), 'node updates may not change podCIDR except from "" to valid');
  if (spec.stored.providerID)
    forbidChange(spec.at("providerID"), 'node updates may not change providerID except from "" to valid');
  forbidChange(spec.at("externalID"), "may not be updated");
}

function podRanges(ranges: Field<string[]>): void {
  ranges.each((range) => cidr(range));
  if (ranges.value.length < 2) return;
  if (!ranges.release.has("repeated-pod-range-said-once")) uniqueItems(ranges);
  const bad = ranges.value.find((range) => !parseRangeLeniently(range));
  if (bad !== undefined) {
    ranges.fail(
      "Internal error",
      undefined,
      `invalid PodCIDRs. failed to check with dual stack with error:invalid CIDR address: ${bad}`,
    );
  }
  if (bad !== undefined || ranges.value.length > new Set(ranges.value.map(familyOf)).size) {
    ranges.invalid("may specify no more than one CIDR for each IP family");
  }
}

function nodeTaints(taints: Field<Partial<Taint>[]>): void {
  const seen = new Set<string>();
  taints.each((taint) => {
    const { key = "", effect } = taint.value;
    taint.at("key").or("").matches(qualifiedNameErrors);
    taint.at("value").matches(labelValueErrors);
    taint.at("effect").required().oneOf(TAINT_EFFECTS);
    if (seen.has(`${key}:${effect}`))
      taint.fail("Duplicate value", taint.value, "taints must be unique by key and effect pair");
    seen.add(`${key}:${effect}`);
  });
}

/** With keys in lower case, since Go matches them in any. Gives undefined for what is not JSON. */
function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text.replace(/"\w+"(?=\s*:)/g, (key) => key.toLowerCase()));
  } catch {
    return undefined;
  }
}

/** Annotations that hold JSON, from before there were fields. */
function olderAnnotations(map: Field<Record<string, string> | undefined>): void {
  map
    .key(TAINTS)
    .optional()
    .check((annotation) => {
      const list = parsed(annotation.value);
      const isTaint = (item: Json) => isObject(item) && Object.values(item).every((each) => typeof each === "string");
      if (Array.isArray(list) && list.every(isTaint))
        nodeTaints(annotation.renamed(TAINTS).holding(list as Partial<Taint>[]));
      else if (list !== null) annotation.renamed().invalid("must be a list of taints in JSON", TAINTS);
    });
  map
    .key(AVOIDED_PODS)
    .optional()
    .check((annotation) => {
      const root = parsed(annotation.value);
      const entries = root === null || isObject(root) ? (root?.preferavoidpods ?? []) : undefined;
      if (!Array.isArray(entries))
        return annotation.renamed("AvoidPods").invalid("must be a JSON object", AVOIDED_PODS);
      entries.forEach((entry, i) => {
        const owner = valueAt(entry, "podsignature", "podcontroller");
        const signature = annotation.renamed(AVOIDED_PODS, i, "PodSignature");
        if (!owner) signature.missing();
        else if (!valueAt(owner, "controller")) {
          annotation.shownAs(signature, "PodController", "Controller").invalid("must point to a controller", false);
        }
      });
    });
}
