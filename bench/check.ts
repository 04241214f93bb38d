// npm run bench   What `kadmit check` costs beside parsing the same YAML, starting Node, and asking a real API server.
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import type { Manifest } from "../src/api/manifest.js";
import { readManifests } from "../src/manifest/read.js";
import { toYaml } from "../src/manifest/write.js";
import { measure, wallTimes } from "./process.js";
import { measureServer } from "./server.js";
import { manifests as ownManifests } from "./workload/manifests.js";
import { policies as ownPolicies } from "./workload/policies.js";

const flags = new Command("npm run bench --")
  .option("--policies <file>", "in place of the benchmark's own")
  .option("--manifests <file>", "in place of the benchmark's own")
  .option("--no-server", "do not start a real API server")
  .option("--no-memory", "leave out the run on a thousand copies")
  .parse()
  .opts<{ policies?: string; manifests?: string; server: boolean; memory: boolean }>();

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const read = (file: string): Manifest[] => readManifests(readFileSync(file, "utf8"), { file });
const textOf = (objects: readonly Manifest[]): string => objects.map((each) => `---\n${toYaml(each)}`).join("");
const times = (value: number, base: number): string => `${(value / base).toFixed(1)}x`;
const seconds = (value: number): string => `${value.toFixed(2)} s`;

const policies = flags.policies ? read(flags.policies) : ownPolicies();
const manifests = flags.manifests ? read(flags.manifests) : ownManifests();
const folder = mkdtempSync(join(tmpdir(), "kadmit-bench-"));

function fileOf(name: string, objects: readonly Manifest[]): string {
  writeFileSync(join(folder, name), textOf(objects));
  return join(folder, name);
}

/** The manifests so many times over, under distinct names. */
function copies(count: number): string {
  const file = fileOf(`${count}.yaml`, []);
  for (let copy = 0; copy < count; copy++) {
    const renamed = manifests.map((each) => ({
      ...each,
      metadata: { ...each.metadata, name: `${each.metadata?.name}-${copy}` },
    }));
    appendFileSync(file, textOf(renamed));
  }
  return file;
}

try {
  const policyFile = flags.policies ?? fileOf("policies.yaml", policies);
  const check = (file: string) => [
    pathOf("../dist/bin/kadmit.cjs"),
    "check",
    "--no-pods",
    "-o",
    "json",
    "-p",
    policyFile,
    file,
  ];
  const policyCount = policies.filter(({ kind }) => kind.endsWith("AdmissionPolicy")).length;
  console.log(`${policyCount} policies, ${manifests.length} manifests, Node ${process.versions.node}`);

  const [bare = 0, once = 0] = wallTimes([["-e", "0"], check(flags.manifests ?? fileOf("once.yaml", manifests))], 21);
  console.log(`Once: ${seconds(once)} of wall time, ${times(once, bare)} the ${bare.toFixed(3)} s of node -e 0`);

  const [hundred, count] = [copies(100), 100 * manifests.length];
  const [floor, many] = measure([[pathOf("floor.cjs"), hundred], check(hundred)], 5, folder);
  const each = (cpu: number): string => `${(1000 * cpu).toFixed(2)} ms each`;
  console.log(`${count} manifests, js-yaml alone: ${seconds(floor.cpu)} of CPU, ${each(floor.cpu / count)}`);
  console.log(
    `${count} manifests, kadmit: ${seconds(many.cpu)} of CPU, ${each(many.cpu / count)}, ${times(many.cpu, floor.cpu)} js-yaml`,
  );

  if (flags.memory) {
    const [most] = measure([check(copies(1000))], 1, folder);
    console.log(
      `Peak memory: ${many.peakMegabytes.toFixed(0)} MB on ${count}, ${most.peakMegabytes.toFixed(0)} MB on ${10 * count}`,
    );
  }
  if (flags.server) {
    await measureServer(policies, manifests).then(
      ({ cpuPerManifest, wall }) =>
        console.log(
          `kube-apiserver: ${each(cpuPerManifest)}, ${times(cpuPerManifest, many.cpu / count)} kadmit; ${seconds(wall)} from its start to the last answer`,
        ),
      (error: Error) => console.log(`kube-apiserver was not measured: ${error.message}`),
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
