// Writes what kubectl and a real server do into cases of applying: `npm run record:apply -- FILE...`.
import { APPLY_MODES } from "../../src/admission/sending/sending.js";
import { type Server, startServer, withPolicies } from "../control-plane/index.js";
import { createInstallation } from "../control-plane/installation.js";
import { isAdmissionConfiguration } from "../control-plane/policy-loading.js";
import { askApply } from "./ask.js";
import { type ApplyCase, type RecordedSequence, readApplyCase, writeApplyCase } from "./case.js";
import { startKubectl } from "./kubectl.js";

async function clear(server: Server, sequences: readonly RecordedSequence[]): Promise<void> {
  for (const { manifest } of sequences.filter((each) => each.manifest.metadata?.name)) {
    const { item } = await server.locate(manifest);
    await server.call("DELETE", `${item}?gracePeriodSeconds=0&propagationPolicy=Background`);
    await server.call("PATCH", item, { body: { metadata: { finalizers: null } } });
  }
}

async function record(server: Server, { setup, requests }: ApplyCase): Promise<void> {
  for (const object of setup.filter((each) => !isAdmissionConfiguration(each)))
    await createInstallation(server).add(object);
  const kubectl = await startKubectl(server);
  try {
    await withPolicies(server, setup.filter(isAdmissionConfiguration), async () => {
      for (const mode of APPLY_MODES) {
        const answered = await askApply(server, kubectl, mode, requests);
        for (const request of requests) {
          const { stored, answers } = answered.find(({ name }) => name === request.name) ?? {};
          if (!answers) throw new Error(`${request.name}: the earlier manifest is refused in ${mode} mode`);
          Object.assign(request, {
            stored: stored && { ...request.stored, ...stored },
            answers: { ...request.answers, ...answers },
          });
        }
        await clear(server, requests);
      }
    });
  } finally {
    await kubectl.close();
  }
}

for (const file of process.argv.slice(2)) {
  const recorded = readApplyCase(file);
  const server = await startServer({ version: recorded.kubeVersion });
  try {
    await record(server, recorded);
    writeApplyCase(file, recorded);
  } finally {
    await server.stop();
  }
}
