// Generated clusters, drained under the real scheduler and controllers. Two things are compared for each:
// - The message for each pending pod, word for word, with what kadmit says of the state that the real drain ended in.
// - The ending, with what kadmit says of the state before. The real cluster breaks ties at random, so the ending may
//   be one of the `otherEndings`; or one that kadmit reaches only in more courses than a report tries, which is counted.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scaled, seeded } from "../../tools/control-plane/index.js";
import { type Drained, drainUnderScheduler } from "../../tools/control-plane/scheduler-lab.js";
import { PRIORITY_CLASSES, randomMembers } from "./scheduling/clusters.js";
import { realEnding, verdictOn, wrongMessages } from "./scheduling/verdict.js";

const CLUSTERS_AT_ONCE = 100;

function save(drained: Drained, kubeVersion: string): void {
  const folder = process.env.KADMIT_SAVE;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, `${drained.member.name}-${kubeVersion}.json`),
    JSON.stringify({ ...drained, real: realEnding(drained) }),
  );
}

/** The scheduler's words differ in older releases, which only a long run tries. */
const RUNS: [version: string, clusters: number][] = [["1.34", 20]];
if (scaled(1) > 1) RUNS.push(["1.32", 1]);

test.for(RUNS)(
  "drains of random clusters end as under the scheduler of Kubernetes %s",
  { timeout: scaled(900_000) },
  async ([version, count]) => {
    const members = randomMembers(seeded(count));
    const tally: Record<string, number> = {};
    const differences: string[] = [];
    const add = (what: string, number = 1) => (tally[what] = (tally[what] ?? 0) + number);
    for (let first = 0; first < members.length; first += CLUSTERS_AT_ONCE) {
      for (const drained of await drainUnderScheduler(
        version,
        PRIORITY_CLASSES,
        members.slice(first, first + CLUSTERS_AT_ONCE),
      )) {
        const verdict = verdictOn(drained, version);
        const wrong = [
          ...(verdict === "different" ? [`${drained.member.name} ends ${JSON.stringify(realEnding(drained))}`] : []),
          ...wrongMessages(drained, version),
        ];
        if (wrong.length > 0 || verdict === "an unreported tie") save(drained, version);
        differences.push(...wrong);
        add(verdict);
        add("blocked", Number(!drained.completes));
        add("with pending pods", Number(drained.pending.length > 0));
        add("messages", drained.pending.length);
      }
      if (process.env.KADMIT_COUNT) console.log(version, JSON.stringify(tally), differences);
    }
    expect(differences).toEqual([]);
    expect(tally["as reported"]).toBeGreaterThan(members.length * 0.7);
    expect(tally.messages).toBeGreaterThan(0);
  },
);
