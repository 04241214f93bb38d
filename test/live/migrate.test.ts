import { expect, test } from "vitest";
import type { Manifest } from "../../src/api/manifest.js";
import { defaultedPartsOf } from "../../src/authoring/migrate/compare.js";
import { askAdmission } from "../../tools/control-plane/ask-admission.js";
import { type CaseRequest, startServer } from "../../tools/control-plane/index.js";
import { migrated, type Round, rounds } from "../migrate/clusters.js";

function requestsOf({ requests }: Round): CaseRequest[] {
  return requests.map(({ pod, user, patch }) => {
    const name = pod.metadata?.name ?? "";
    return patch ? { name, user, operation: "UPDATE", existing: pod, patch } : { name, user, object: pod };
  });
}

/** One server at a time. A refusal is asked again after a wait, since it may come from a cache that lags. */
async function answersOf(version: string, all: readonly Round[], setupOf: (round: Round) => Promise<Manifest[]>) {
  const server = await startServer({ version });
  try {
    const answers = [];
    for (const round of all) {
      const { requests } = await askAdmission(
        server,
        { setup: await setupOf(round), requests: requestsOf(round) },
        ({ answer }) => answer.allowed,
      );
      for (const {
        name,
        answer: { allowed, object },
      } of requests) {
        answers.push({ name, allowed, defaults: object && defaultedPartsOf(object) });
      }
    }
    return answers;
  } finally {
    await server.stop();
  }
}

test("a 1.34 server with the written policies answers as a 1.24 server did with the old ones", async () => {
  const all = rounds(3, 80);
  const before = await answersOf("1.24", all, async ({ shared, old }) => [...shared, ...old]);
  const after = await answersOf("1.34", all, async (round) => {
    const written = await migrated(round);
    const replaced = new Set(written.map(({ metadata }) => metadata?.name));
    return [...round.shared.filter(({ metadata }) => !replaced.has(metadata?.name)), ...written];
  });
  expect(after).toEqual(before);
  const allowed = before.filter((answer) => answer.allowed).length;
  expect(allowed).toBeGreaterThan(before.length / 4);
  expect(allowed).toBeLessThan(before.length * 0.9);
});
