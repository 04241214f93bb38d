// Plays sequences of applies against a real server.
import type { ApplyMode } from "../../src/admission/sending/sending.js";
import { groupBy } from "../../src/api/group-by.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import type { Server } from "../control-plane/index.js";
import type { ApplyAnswer, Change, RecordedSequence, Sequence } from "./case.js";
import type { Kubectl, Run } from "./kubectl.js";

/** The merge keys that kubectl has built in are those of the server's OpenAPI, and cost no parsing for each object. */
const COMMANDS = {
  client: ["apply", "--openapi-patch=false"],
  server: ["apply", "--server-side"],
  replace: ["replace"],
};
const PATCH_TYPES = { merge: "merge-patch+json", strategic: "strategic-merge-patch+json", apply: "apply-patch+yaml" };

const managerFlags = (manager: string | undefined): string[] => (manager ? [`--field-manager=${manager}`] : []);

async function runAll(
  kubectl: Kubectl,
  sequences: readonly Sequence[],
  step: (sequence: Sequence) => [args: string[], Manifest],
): Promise<Map<Sequence, Run>> {
  const runs = new Map<Sequence, Run>();
  for (const [args, group] of groupBy(sequences, (sequence) => step(sequence)[0].join("\n"))) {
    const manifests = group.map((sequence) => step(sequence)[1]);
    for (const [index, run] of (await kubectl.run(args.split("\n"), manifests)).entries())
      runs.set(group[index] as Sequence, run);
  }
  return runs;
}

/** Gives what is then stored. A change that the server refuses changes nothing. */
async function change(server: Server, earlier: Manifest, changes: readonly Change[]): Promise<KubeObject> {
  const { item } = await server.locate(earlier);
  for (const { manager, type = "merge", subresource, patch } of changes) {
    const { apiVersion, kind, metadata } = earlier;
    const body =
      type === "apply"
        ? { ...patch, apiVersion, kind, metadata: { ...(patch.metadata as object), name: metadata?.name } }
        : patch;
    const query = `?fieldManager=${manager}${type === "apply" ? "&force=true" : ""}`;
    await server.call("PATCH", `${item}${subresource ? `/${subresource}` : ""}${query}`, {
      body,
      contentType: `application/${PATCH_TYPES[type]}`,
    });
  }
  return server.get(earlier);
}

function answerOf({ done, writes: made }: Run, stored: KubeObject | undefined): ApplyAnswer {
  const common = {
    warnings: [...new Set(made.flatMap(({ reply }) => reply.warnings))].sort(),
    writes: made.map(({ method }) => method),
  };
  if (done)
    return {
      allowed: true,
      object: (made.findLast(({ reply }) => reply.ok)?.reply.body as Manifest | undefined) ?? stored,
      ...common,
    };
  const refused = made.at(-1)?.reply;
  if (!refused) return { allowed: false, byKubectl: true, ...common };
  return {
    allowed: false,
    code: refused.code,
    reason: refused.body.reason as string | undefined,
    message: refused.message,
    ...common,
  };
}

/** Every write is real, and the objects stay. A sequence whose first apply is refused is left out. */
export async function askApply(
  server: Server,
  kubectl: Kubectl,
  mode: ApplyMode,
  sequences: readonly Sequence[],
): Promise<RecordedSequence[]> {
  const first = await runAll(
    kubectl,
    sequences.filter(({ earlier }) => earlier),
    ({ earlier, earlierMode, fieldManager }) => {
      const way = earlierMode ?? mode;
      return [
        [...(way === "replace" ? ["create"] : COMMANDS[way]), ...managerFlags(earlierMode ? undefined : fieldManager)],
        earlier as Manifest,
      ];
    },
  );
  const playable = sequences.filter((sequence) => first.get(sequence)?.done ?? true);
  const stored = await Promise.all(
    playable.map(async ({ earlier, changes = [] }) => earlier && change(server, earlier, changes)),
  );
  const last = await runAll(kubectl, playable, ({ manifest, fieldManager, forceConflicts }) => [
    [
      ...COMMANDS[mode],
      ...managerFlags(fieldManager),
      ...(forceConflicts && mode === "server" ? ["--force-conflicts"] : []),
    ],
    manifest,
  ]);
  return playable.map((sequence, index) => ({
    ...sequence,
    stored: sequence.earlier && { [mode]: stored[index] },
    answers: { [mode]: answerOf(last.get(sequence) as Run, stored[index]) },
  }));
}
