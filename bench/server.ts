import type { Manifest } from "../src/api/manifest.js";
import { startServer, withPolicies } from "../tools/control-plane/index.js";
import { createInstallation, inCreationOrder } from "../tools/control-plane/installation.js";
import { isAdmissionConfiguration } from "../tools/control-plane/policy-loading.js";

/** The CPU seconds that a real API server takes for each manifest as a dry run, and the wall time from its start to the last answer. */
export async function measureServer(
  setup: readonly Manifest[],
  manifests: readonly Manifest[],
): Promise<{ cpuPerManifest: number; wall: number }> {
  const start = performance.now();
  const server = await startServer();
  const cpuSoFar = async (): Promise<number> =>
    Number(/^process_cpu_seconds_total (\S+)/m.exec((await server.call("GET", "/metrics")).text)?.[1]);
  try {
    const installation = createInstallation(server);
    for (const object of inCreationOrder(setup)) if (!isAdmissionConfiguration(object)) await installation.add(object);
    return await withPolicies(server, setup.filter(isAdmissionConfiguration), async () => {
      const before = await cpuSoFar();
      for (const body of manifests)
        await server.call("POST", `${(await server.locate(body)).collection}?dryRun=All`, { body });
      const wall = (performance.now() - start) / 1000;
      return { cpuPerManifest: ((await cpuSoFar()) - before) / manifests.length, wall };
    });
  } finally {
    await server.stop();
  }
}
