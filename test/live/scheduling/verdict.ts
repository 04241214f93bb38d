// Sets a real drain beside kadmit's.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../../src/api/group-by.js";
import { valueAt } from "../../../src/api/json.js";
import { compareText } from "../../../src/api/text.js";
import { endingOf } from "../../../src/disruption/alternatives.js";
import { otherCourse } from "../../../src/disruption/placement/chance.js";
import { createCluster, type Drain, type Ending, type Manifest } from "../../../src/index.js";
import type { Drained } from "../../../tools/control-plane/scheduler-lab.js";
import { groundOf, simulationOf } from "../../scheduling/internals.js";
import { PRIORITY_CLASSES } from "./clusters.js";

const MORE_COURSES = 500;

export type Verdict = "as reported" | "a reported tie" | "an unreported tie" | "different";

function workloadOf({ metadata }: Manifest): string {
  const kind = metadata?.labels?.["pod-template-hash"] ? "Deployment" : metadata?.ownerReferences?.[0]?.kind;
  return `${kind}/${metadata?.labels?.app}`;
}

/** A StatefulSet's pod that has not been made anew is queued behind the pending one. */
export function realEnding({ member, before, after, completes, pending }: Drained): Ending {
  const names = new Set(after.map(({ metadata }) => metadata?.name));
  const gone = before.filter(({ kind, metadata }) => kind === "Pod" && !names.has(metadata?.name)).map(workloadOf);
  const groups = [...groupBy(pending, ({ pod }) => workloadOf(pod))].sort(([left], [right]) =>
    compareText(left, right),
  );
  const queued = (owner: string) => gone.filter((each) => each === owner && each.startsWith("StatefulSet/")).length;
  return {
    completes,
    pending: groups.map(([owner, pods]) => ({ namespace: member.name, owner, count: pods.length + queued(owner) })),
  };
}

function reportedEnding({ completes, pending }: Drain): Ending {
  const groups = [...groupBy(pending, ({ namespace, owner }) => `${namespace} ${owner}`).values()];
  return {
    completes,
    pending: groups.map((group) => ({
      namespace: group[0]?.namespace ?? "",
      owner: group[0]?.owner ?? "",
      count: group.reduce((sum, { count, queued = 0 }) => sum + count + queued, 0),
    })),
  };
}

export function verdictOn(drained: Drained, kubeVersion: string): Verdict {
  const { drain, surge } = drained.member;
  const objects = [...PRIORITY_CLASSES, ...drained.before];
  const { drains, errors } = createCluster(objects, { kubeVersion }).drain(drain, { surge });
  if (errors[0]) throw new Error(errors[0].message);
  const [report] = drains as [Drain];
  const real = realEnding(drained);
  const isReal = (ending: Ending) => isDeepStrictEqual(ending, real);
  if (isReal(reportedEnding(report))) return "as reported";
  if (report.otherEndings?.some(isReal)) return "a reported tie";
  const simulation = simulationOf(objects, drain, { kubeVersion, surge });
  const numbers = Array.from({ length: MORE_COURSES }, (_, i) => i + 1);
  return numbers.some((number) => isReal(endingOf(simulation.run({ course: otherCourse(number) }))))
    ? "an unreported tie"
    : "different";
}

export function wrongMessages({ after, pending }: Drained, kubeVersion: string): string[] {
  // A pod that waited before the drain may not have been tried again, and so took no room.
  const isAtRest = ({ kind, spec, metadata }: Manifest) =>
    kind !== "Pod" ||
    valueAt(spec, "nodeName") !== undefined ||
    pending.some(({ pod }) => pod.metadata.uid === metadata?.uid);
  // With no Pod on a node, the input would be taken for a repository.
  const finished = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "done" },
    spec: { nodeName: "gone" },
    status: { phase: "Succeeded" },
  };
  const { backlog, scheduler } = groundOf([...PRIORITY_CLASSES, ...after.filter(isAtRest), finished], kubeVersion);
  return pending.flatMap(({ pod, message }) => {
    const demand = backlog.all.find(({ pods }) => pods.some(({ name }) => name === pod.metadata.name))?.demand;
    const ours = demand ? scheduler.explain(demand) : "it fits";
    return ours === message ? [] : `${pod.metadata.namespace}/${pod.metadata.name}: real "${message}", ours "${ours}"`;
  });
}
