import type { Pod, PriorityClass } from "../../api/generated/built-in.js";
import { noteWith } from "../../api/notes/catalogue.js";
import type { Refusal } from "../../api/refusal.js";
import type { Plugin, Review } from "../plugin.js";
import { objectOf, refuse } from "./request.js";

const PRIORITY_CLASS = "PriorityClass.scheduling.k8s.io";
const NO_CLASS = { value: 0, preemptionPolicy: "PreemptLowerPriority" };

/** A Pod's priority and preemption policy are those of its PriorityClass, of which only one may be the default. */
export const priority: Plugin = {
  name: "Priority",
  reads: [{ groupKind: PRIORITY_CLASS, for: ["Pod", PRIORITY_CLASS] }],
  mutate(review) {
    const pod = objectOf<Pod>(review, "Pod", "CREATE", "UPDATE");
    if (!pod) return undefined;
    const stored = (review.oldObject as Pod | undefined)?.spec;
    if (!stored) return resolve(review, pod);
    if (stored.priority !== undefined) pod.spec.priority ??= stored.priority;
    if (stored.preemptionPolicy !== undefined) pod.spec.preemptionPolicy ??= stored.preemptionPolicy;
    return undefined;
  },
  validate(review) {
    if (!objectOf<PriorityClass>(review, PRIORITY_CLASS, "CREATE", "UPDATE")?.globalDefault) return undefined;
    const other = defaultClass(review)?.metadata.name;
    if (other === undefined || other === review.name) return undefined;
    return refuse(review, `PriorityClass ${other} is already marked as default. Only one default can exist`);
  },
};

/** Should there be several, the lowest counts. */
function defaultClass({ cluster }: Review): PriorityClass | undefined {
  const defaults = cluster.list<PriorityClass>(PRIORITY_CLASS).filter((each) => each.globalDefault);
  return defaults.sort((a, b) => a.value - b.value)[0];
}

function resolve(review: Review, { spec }: Pod): Refusal | undefined {
  const name = spec.priorityClassName;
  const found = name === undefined ? defaultClass(review) : review.cluster.get<PriorityClass>(PRIORITY_CLASS, "", name);
  if (name !== undefined && !found) {
    if (review.cluster.complete) return refuse(review, `no PriorityClass with name ${name} was found`);
    review.note(
      noteWith(
        "class-assumed",
        `PriorityClass ${name} was assumed to exist, and its priority is not known; supply its manifest`,
        { unchecked: false },
      ),
    );
    spec.priority ??= NO_CLASS.value;
    spec.preemptionPolicy ??= NO_CLASS.preemptionPolicy;
    return undefined;
  }
  const { value, preemptionPolicy } = found ?? NO_CLASS;
  const conflict = (field: string, given: unknown, computed: unknown): Refusal =>
    refuse(
      review,
      `the ${field} (${given}) must not be provided in pod spec; priority admission controller computed ${computed} from the given PriorityClass name`,
    );
  if (found) spec.priorityClassName = found.metadata.name;
  if ((spec.priority ??= value) !== value) return conflict("integer value of priority", spec.priority, value);
  if ((spec.preemptionPolicy ??= preemptionPolicy) === preemptionPolicy) return undefined;
  return conflict("string value of PreemptionPolicy", spec.preemptionPolicy, preemptionPolicy);
}
