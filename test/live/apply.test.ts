// Generated sequences of applies, through real kubectl and through kadmit.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { APPLY_MODES } from "../../src/admission/sending/sending.js";
import { askApply } from "../../tools/apply/ask.js";
import { writeApplyCase } from "../../tools/apply/case.js";
import { type Kubectl, startKubectl } from "../../tools/apply/kubectl.js";
import { replayApply } from "../../tools/apply/replay.js";
import { type Server, seeded, startServer } from "../../tools/control-plane/index.js";
import { createInstallation } from "../../tools/control-plane/installation.js";
import { sequenceOf } from "./apply/sequences.js";
import { SHELVES } from "./apply/subjects.js";

const { seed, numRuns } = seeded(100);

describe("applying", () => {
  let server: Server;
  let kubectl: Kubectl;

  beforeAll(async () => {
    server = await startServer({ version: process.env.KADMIT_RELEASE, policyFeatures: false });
    await createInstallation(server).add(SHELVES);
    kubectl = await startKubectl(server);
  });

  afterAll(async () => {
    await kubectl?.close();
    await server?.stop();
  });

  test.for(APPLY_MODES)("%s gives what kubectl and the server give", { timeout: 3_600_000 }, async (mode) => {
    const sequences = Array.from({ length: numRuns }, (_, index) => sequenceOf(`${mode}-${index}`, seed));
    const requests = await askApply(server, kubectl, mode, sequences);
    const recorded = { kubeVersion: server.kubeVersion, setup: [SHELVES], requests };
    const { differences } = replayApply(recorded);
    const { KADMIT_SAVE: folder, KADMIT_COUNT: counts } = process.env;
    if (counts) console.log(`${mode}: ${requests.length} sequences`);
    if (folder && differences.length > 0) {
      mkdirSync(folder, { recursive: true });
      const differing = [...new Set(differences.map(({ sequence }) => sequence))];
      writeApplyCase(join(folder, `apply-${mode}.json`), { ...recorded, requests: differing });
    }
    expect(differences.map(({ sequence, way, difference }) => `${sequence.name} ${way}: ${difference}`)).toEqual([]);
    // A sequence whose first apply is refused compares nothing.
    expect(requests.length).toBeGreaterThan(numRuns * 0.8);
  });
});
