// kadmit's own CPU beside that of the renderers, on a generated Flux repository. It reads /proc, so it needs Linux.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { renderers } from "../tools/renderers.js";

const { values: flags } = parseArgs({
  options: {
    repository: { type: "string" },
    charts: { type: "string" },
    apps: { type: "string", default: "20" },
    bin: { type: "string" },
  },
});
const CLUSTERS = ["development", "staging", "production"];
const PROBE = `process.on("exit", () => {
  const fs = require("node:fs");
  fs.writeSync(3, fs.readFileSync("/proc/self/stat", "utf8").split(") ")[1]);
});`;

const work = mkdtempSync(join(tmpdir(), "kadmit-bench-"));
const env = {
  ...process.env,
  KADMIT_CACHE: join(work, "cache"),
  PATH: [...(await renderers()), process.env.PATH].join(delimiter),
};

/** Each app has an overlay for each cluster, which patches a HelmRelease of the chart that `helm create` writes. */
function generate(folder: string): string {
  function write(file: string, ...documents: object[]): void {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), documents.map((each) => `---\n${JSON.stringify(each, undefined, 2)}\n`).join(""));
  }
  const sourceRef = { kind: "GitRepository", name: "flux-system", namespace: "flux-system" };
  for (const name of Array.from({ length: Number(flags.apps) }, (_, i) => `app-${i}`)) {
    const release = (spec: object) => ({
      apiVersion: "helm.toolkit.fluxcd.io/v2",
      kind: "HelmRelease",
      metadata: { name },
      spec,
    });
    write(`apps/${name}/base/kustomization.yaml`, { resources: ["all.yaml"] });
    write(
      `apps/${name}/base/all.yaml`,
      { apiVersion: "v1", kind: "Namespace", metadata: { name } },
      release({ chart: { spec: { chart: "./service", sourceRef } } }),
    );
    for (const [i, cluster] of CLUSTERS.entries()) {
      write(`apps/${name}/${cluster}/kustomization.yaml`, {
        namespace: name,
        resources: ["../base"],
        patches: [{ path: "values.yaml" }],
      });
      write(
        `apps/${name}/${cluster}/values.yaml`,
        release({ values: { replicaCount: i + 1, ingress: { enabled: true } } }),
      );
      write(`clusters/${cluster}/${name}.yaml`, {
        apiVersion: "kustomize.toolkit.fluxcd.io/v1",
        kind: "Kustomization",
        metadata: { name, namespace: "flux-system" },
        spec: { sourceRef, path: `./apps/${name}/${cluster}` },
      });
    }
  }
  execFileSync("helm", ["create", join(folder, "service")], { env });
  return folder;
}

function run(title: string, cwd: string): void {
  const cached = () => readdirSync(work, { recursive: true }).filter((file) => /renders\/./.test(String(file))).length;
  const before = cached();
  const args = ["check", "--render", "-o", "json", ...(flags.charts ? ["--charts", resolve(flags.charts)] : [])];
  const { output } = spawnSync(
    process.execPath,
    ["--require", join(work, "probe.cjs"), resolve(flags.bin ?? "dist/bin/kadmit.cjs"), ...args],
    {
      cwd,
      env,
      stdio: ["ignore", "pipe", "inherit", "pipe"],
      maxBuffer: Infinity,
    },
  );
  const { summary, errors } = JSON.parse(String(output[1]));
  if (errors.length > 0) throw new Error(errors[0].message);
  // User and system time, in hundredths of a second: its own, then its children's.
  const [user = 0, system = 0, childUser = 0, childSystem = 0] = String(output[3]).split(" ").slice(11, 15).map(Number);
  const [own, theirs] = [(user + system) / 100, (childUser + childSystem) / 100];
  const renders = cached() - before;
  const ratio = renders > 0 ? `, ratio ${(own / theirs).toFixed(2)}` : "";
  console.log(
    `${title}: ${summary.checked} results, ${renders} renders; CPU ${own} s in kadmit, ${theirs} s in other programs${ratio}`,
  );
}

try {
  writeFileSync(join(work, "probe.cjs"), PROBE);
  const repository = flags.repository ?? generate(join(work, "repository"));
  run("first run", repository);
  run("second run", repository);
} finally {
  rmSync(work, { recursive: true });
}
