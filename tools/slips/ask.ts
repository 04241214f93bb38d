// Puts creates and updates with slips to a real server, one kind after another.
import { setTimeout as sleep } from "node:timers/promises";
import { equalJson, isObject, type Json, type JsonObject, mergePatch } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import { parseRelease } from "../../src/releases/release.js";
import type { Kind } from "../../src/schema/kind.js";
import { ask, inParallel } from "../control-plane/ask-admission.js";
import type { AdmissionCase, RecordedRequest } from "../control-plane/case.js";
import { createDice } from "./dice.js";
import { createInstallation, inCreationOrder } from "../control-plane/installation.js";
import { seeded } from "../control-plane/seeded.js";
import type { Server } from "../control-plane/server.js";
import { podSubresource } from "./pod-subresources.js";
import { readSeeds, type Seeds } from "./seeds.js";
import { slipped } from "./slips.js";

export interface Plan {
  /** About this many requests in all. A kind's share grows with the size of its seeds. */
  readonly count: number;
  /** Such as `Service`. All that have seeds by default; with a leading `!`, all but these. */
  readonly kinds?: readonly string[];
  /** Another folder of valid manifests. */
  readonly seeds?: string;
}

type Question = Omit<RecordedRequest, "answer" | "resource">;

const SHARE_OF_UPDATES = 0.35;
/** A slip that the server takes in one of these could break the server for the other requests, once it is stored. */
const ONLY_SEEDS_STORED =
  /WebhookConfiguration|APIService|ServiceCIDR|FlowSchema|PriorityLevel|CustomResourceDefinition|Policy(Binding)?\.admission/;
/** The server's answer depends on the others of their kind, which it learns of through a cache. */
const SEE_EACH_OTHER = ["Service", "PriorityClass"];

/** The JSON merge patch that makes `to` of `from`. */
function patchBetween(from: Json | undefined, to: Json): Json {
  if (!isObject(from) || !isObject(to)) return to;
  const changed = Object.keys({ ...from, ...to }).filter((key) => !equalJson(from[key], to[key]));
  return Object.fromEntries(changed.map((key) => [key, patchBetween(from[key], to[key] ?? null)]));
}

async function askKind(server: Server, kind: Kind, seeds: Seeds, count: number): Promise<AdmissionCase[]> {
  const valid = seeds.byKind.get(kind) ?? [];
  const dice = createDice(`${seeded(1).seed} ${server.kubeVersion} ${kind.apiVersion} ${kind.kind}`);
  const slip = (object: Manifest, keepName: boolean, within?: RegExp) =>
    slipped(object, kind.schema, { dice, vocabulary: seeds.vocabulary, keepName, within });
  const answered = (questions: Question[]) =>
    inParallel(questions, async (question): Promise<RecordedRequest> => {
      const request = { ...question, resource: kind.resource };
      // Some slips make the server's handler panic, and it then drops the connection. One that was idle drops only once.
      const asked = ask(server, request).catch(() => ask(server, request));
      const answer = await asked.catch((error) => ({
        allowed: false,
        code: 500,
        message: String(error),
        warnings: [],
      }));
      return { ...request, answer };
    });

  function create(): Question {
    const { object, what } = slip(dice.pick(valid), false);
    // For a Service with no name, 1.34 tries every address of its range, which takes over a minute.
    return kind.kind === "Service" && !object.metadata?.name ? create() : { name: what, object };
  }

  function update([existing, oldObject]: [Manifest, KubeObject]): Question {
    // As a client does that edits what it has read, or one that sends a manifest again.
    const { status, ...edited }: Manifest = dice.chance(0.7)
      ? oldObject
      : { ...dice.pick([existing, existing, dice.pick(valid)]), metadata: oldObject.metadata };
    const part = kind.kind === "Pod" && dice.chance(0.3) ? podSubresource(edited as Manifest, kind, dice) : undefined;
    const { object, what } = slip(part?.object ?? (edited as Manifest), true, part?.within);
    const patch = patchBetween(oldObject, { ...object, status: oldObject.status }) as JsonObject;
    const sent = { oldObject, object: mergePatch(oldObject, patch) as Manifest };
    return { name: `update: ${what}`, operation: "UPDATE", subresource: part?.subresource, existing, patch, sent };
  }

  const updateCount = Math.round(count * SHARE_OF_UPDATES);
  const creates = await answered([
    ...valid.map((object) => ({ name: `the seed ${object.metadata?.name}`, object })),
    ...Array.from({ length: count - updateCount }, create),
  ]);
  const admitted = creates.flatMap(({ object, answer }) => (object && answer.allowed ? [object] : []));
  const variants = ONLY_SEEDS_STORED.test(kind.groupKind)
    ? []
    : admitted.slice(valid.length, valid.length + updateCount / 12);
  const installation = createInstallation(server);
  const stored: [Manifest, KubeObject][] = [];
  try {
    const renamed = variants.map((object, i) => ({
      ...object,
      metadata: { ...object.metadata, name: `variant-${i}` },
    }));
    for (const existing of [...admitted.filter((object) => valid.includes(object)), ...renamed]) {
      // It may clash with one that is stored already, or its name may have had a meaning.
      const object = await installation.add(existing).catch(() => undefined);
      if (object) stored.push([existing, mergePatch(object, { metadata: { managedFields: null } }) as KubeObject]);
    }
    const seeEachOther = SEE_EACH_OTHER.includes(kind.kind);
    if (seeEachOther) await sleep(500);
    const updates = await answered(
      Array.from({ length: stored.length > 0 ? updateCount : 0 }, () => update(dice.pick(stored))),
    );
    // The server's own controllers write to some kinds, and an update is then stale whatever it holds.
    const fresh = updates.filter(({ answer }) => !answer.message?.includes("the object has been modified"));
    const about = `${kind.apiVersion} ${kind.kind}`;
    const heading = { about, kubeVersion: server.kubeVersion, setup: seeds.setup };
    const neighbours = seeEachOther ? stored.map(([, object]) => object) : [];
    return [
      { ...heading, requests: creates },
      { ...heading, setup: [...seeds.setup, ...neighbours], requests: fresh },
    ];
  } finally {
    await installation.remove();
  }
}

function isChosen({ kind }: Kind, names: readonly string[] = []): boolean {
  const wanted = names.filter((name) => !name.startsWith("!"));
  return !names.includes(`!${kind}`) && (wanted.length === 0 || wanted.includes(kind));
}

/** Gives two recorded cases for each kind: its creates, and its updates. */
export async function* askSlips(server: Server, plan: Plan): AsyncGenerator<AdmissionCase> {
  const { groups } = await server.demand<{ groups: { versions: { groupVersion: string }[] }[] }>("GET", "/apis");
  const served = ["v1", ...groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion))];
  const seeds = readSeeds(parseRelease(server.kubeVersion), (apiVersion) => served.includes(apiVersion), plan.seeds);
  const weights = [...seeds.byKind]
    .filter(([kind]) => isChosen(kind, plan.kinds))
    .map(([kind, valid]) => [kind, JSON.stringify(valid).length ** 0.75] as const);
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  const installation = createInstallation(server);
  try {
    for (const object of inCreationOrder(seeds.setup)) await installation.add(object);
    await sleep(500);
    for (const [kind, weight] of weights)
      yield* await askKind(server, kind, seeds, Math.ceil((plan.count * weight) / total));
  } finally {
    await installation.remove();
  }
}
