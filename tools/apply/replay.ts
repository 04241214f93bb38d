// Runs recorded sequences through kadmit's library, and says where it differs from kubectl and the server.
import type { ApplyMode } from "../../src/admission/sending/sending.js";
import { groupBy } from "../../src/api/group-by.js";
import { valueAt } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { AdmissionResult } from "../../src/api/result.js";
import { LAST_APPLIED } from "../../src/apply/last-applied.js";
import { type CheckOptions, createCluster } from "../../src/index.js";
import { answerDifference, comparableObject, valueDifference } from "../control-plane/compare.js";
import type { ApplyAnswer, ApplyCase, RecordedSequence } from "./case.js";

/** One way to put a sequence to kadmit. */
interface Trial {
  readonly sequence: RecordedSequence;
  readonly options: Pick<CheckOptions, "apply" | "fieldManager" | "forceConflicts">;
  readonly stored?: Manifest;
  readonly previous?: Manifest;
}

export interface Difference {
  readonly sequence: RecordedSequence;
  readonly way: string;
  readonly difference: string;
}

/** Each mode over the stored object; and where the manifests say it all, over the earlier one, and with no mode. */
function trialsOf(sequence: RecordedSequence): Trial[] {
  const { earlier, earlierMode, changes, fieldManager, forceConflicts, stored, answers } = sequence;
  const isTold = !changes && !earlierMode;
  const trials = (Object.keys(answers) as ApplyMode[]).flatMap((apply): Trial[] => {
    const options = { apply, fieldManager, forceConflicts: apply === "server" ? forceConflicts : undefined };
    return [
      { sequence, options, stored: stored?.[apply] },
      ...(earlier && isTold ? [{ sequence, options, previous: earlier }] : []),
    ];
  });
  return isTold && answers.client && answers.server
    ? [...trials, { sequence, options: {}, previous: earlier }]
    : trials;
}

/** In no order, and with no times. An earlier manifest does not tell what the server's own controllers wrote. */
function ownersOf(object: Manifest | undefined, withServer: boolean): object {
  const entries = (object?.metadata?.managedFields ?? []).filter(
    ({ manager }) => withServer || manager !== "kube-apiserver",
  );
  return Object.fromEntries(
    entries.map(({ manager, operation, subresource = "", time, ...rest }) => [
      `${manager}/${operation}/${subresource}`,
      rest,
    ]),
  );
}

/** What a cluster allocates is not compared, but whether it survives is. */
function allocationsOf(object: Manifest | undefined, stored: Manifest | undefined): object | undefined {
  if (stored?.kind !== "Service") return undefined;
  const ports = (valueAt(object, "spec", "ports") ?? []) as object[];
  return {
    sameAddress: valueAt(object, "spec", "clusterIP") === valueAt(stored, "spec", "clusterIP"),
    nodePorts: ports.map((port) => "nodePort" in port),
  };
}

/** Before it names the unknown field of a patch, the server prints the whole patch. Shape errors come in any order. */
function steadied(message: string | undefined): string | undefined {
  if (message?.includes(": errors:\n")) return message.split("\n").sort().join("\n");
  return message?.replace(/^.* is invalid: patch: .*(?=strict decoding error: )/s, "");
}

function modeDifference({ stored, previous }: Trial, answer: ApplyAnswer, result: AdmissionResult): string | undefined {
  const expected = { ...answer, message: steadied(answer.message), unstable: answer.byKubectl || undefined };
  return (
    answerDifference(expected, { ...result, message: steadied(result.message) }) ??
    valueDifference(
      "nothing is sent",
      answer.allowed && answer.writes.length === 0,
      result.notes.some(({ code }) => code === "nothing-sent"),
    ) ??
    valueDifference("owners", ownersOf(answer.object, !previous), ownersOf(result.object, !previous)) ??
    valueDifference("allocations", allocationsOf(answer.object, stored), allocationsOf(result.object, stored))
  );
}

/** The annotation also raises a Deployment's generation. */
function withoutBookkeeping(object: Manifest | undefined): Manifest | undefined {
  const { annotations: { [LAST_APPLIED]: _, ...annotations } = {}, generation, ...metadata } = object?.metadata ?? {};
  return (
    object &&
    comparableObject({
      ...object,
      metadata: { ...metadata, ...(Object.keys(annotations).length > 0 && { annotations }) },
    })
  );
}

/** Client-side apply's verdict and object with none of its bookkeeping, and a note just where an apply would fail. */
function plainDifference({ sequence }: Trial, result: AdmissionResult): string | undefined {
  const { client, server } = sequence.answers as Record<ApplyMode, ApplyAnswer>;
  const isOnlyForApply =
    client.byKubectl ||
    client.message?.includes("metadata.annotations: Too long") ||
    (!sequence.earlier && server.allowed);
  // Policies run all the same where client-side apply sends nothing.
  const allowed =
    isOnlyForApply ||
    (client.allowed && client.writes.length === 0 && !server.allowed ? result.allowed : client.allowed);
  const isNoted = result.notes.some(({ code }) => code === "apply-mode-matters");
  return (
    valueDifference(`allowed (${result.message})`, allowed, result.allowed) ??
    valueDifference("the note", allowed && !(client.allowed && server.allowed), isNoted) ??
    valueDifference(
      "bookkeeping",
      [sequence.manifest.metadata?.managedFields, undefined],
      [result.object?.metadata?.managedFields, result.object?.metadata?.annotations?.[LAST_APPLIED]],
    ) ??
    (allowed && client.object
      ? valueDifference("object", withoutBookkeeping(client.object), withoutBookkeeping(result.object))
      : undefined)
  );
}

export function replayApply({ kubeVersion, setup, requests }: ApplyCase): {
  trials: number;
  differences: Difference[];
} {
  const all = requests.flatMap(trialsOf);
  const ways = groupBy(
    all,
    ({ options, previous }) => `${JSON.stringify(options)}${previous ? " over the earlier manifest" : ""}`,
  );
  const differences = [...ways].flatMap(([way, trials]) => {
    const state = [...setup, ...trials.flatMap(({ stored }) => stored ?? [])];
    const { results, errors } = createCluster(state, {
      kubeVersion,
      complete: true,
      pods: false,
      showObjects: true,
    }).check(
      trials.map(({ sequence }) => sequence.manifest),
      { ...trials[0]?.options, previous: trials.flatMap(({ previous }) => previous ?? []) },
    );
    if (errors[0]) throw new Error(errors[0].message);
    return trials.flatMap((trial, index) => {
      const { sequence, options } = trial;
      const [answers, result] = [sequence.answers as Record<ApplyMode, ApplyAnswer>, results[index] as AdmissionResult];
      const difference = options.apply
        ? modeDifference(trial, answers[options.apply], result)
        : plainDifference(trial, result);
      return difference ? [{ sequence, way, difference }] : [];
    });
  });
  return { trials: all.length, differences };
}
