import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { LocalWorkspace, type OpMap, PulumiCommand, type PulumiFn, Stack } from "@pulumi/pulumi/automation/index.js";
import * as runtimeSettings from "@pulumi/pulumi/runtime/settings.js";
import { installFromCondaForge } from "../../../tools/control-plane/index.js";

const ENGINE_VERSION = "3.125.0";
const PROVIDER = resolve("dist/bin/pulumi-resource-kadmit.js");

// The SDK leaves each run's gRPC clients open. If they shared connections, an engine that got an earlier one's port
// would be met with that one's failed connection.
Object.assign(Reflect.get(runtimeSettings, "grpcClientOptions"), { "grpc.use_local_subchannel_pool": 1 });

/** A Pulumi project with one stack and a file backend, driven by the real engine. */
export interface Project {
  readonly folder: string;
  /** Without a program, as the engine needs for `refresh` and `destroy`. */
  readonly stack: Stack;
  preview(program: PulumiFn, policyPacks?: string[]): Promise<{ changes: OpMap; output: string }>;
  up(
    program: PulumiFn,
    policyPacks?: string[],
  ): Promise<{ changes: OpMap; output: string; outputs: Record<string, unknown> }>;
  /** The state as it is on disk. */
  stateFile(): Promise<string>;
  /** The process that the engine last started as the provider. */
  providerPid(): Promise<number>;
  remove(): Promise<void>;
}

export async function createProject(kubeconfig: string): Promise<Project> {
  const engine = await installFromCondaForge(`pulumi-${ENGINE_VERSION}`, `pulumi-core=${ENGINE_VERSION}`);
  const folder = await mkdtemp(join(tmpdir(), "kadmit-pulumi-"));
  const [bin, pidFile] = [join(folder, "bin"), join(folder, "provider.pid")];
  const script = (name: string, body: string) => writeFile(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  await mkdir(bin);
  await script("pulumi-resource-kadmit", `echo $$ >"${pidFile}"; exec "${process.execPath}" "${PROVIDER}" "$@"`);
  // The bare engine comes without the launcher for policy packs, which it runs in the pack's folder.
  await script("pulumi-analyzer-policy", `exec "${process.execPath}" .`);
  const settings = { name: "test", runtime: "nodejs", plugins: { providers: [{ name: "kadmit", path: "bin" }] } };
  await writeFile(join(folder, "Pulumi.yaml"), JSON.stringify(settings));

  const options = {
    workDir: folder,
    pulumiHome: join(folder, "home"),
    pulumiCommand: await PulumiCommand.get({ root: join(engine, "..") }),
    envVars: {
      PATH: `${bin}:${process.env.PATH}`,
      KUBECONFIG: kubeconfig,
      PULUMI_BACKEND_URL: `file://${folder}`,
      PULUMI_CONFIG_PASSPHRASE: "test",
      PULUMI_SKIP_UPDATE_CHECK: "true",
      PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
    },
  };
  const stack = await Stack.create("test", await LocalWorkspace.create(options));

  return {
    folder,
    stack,
    async preview(program, policyPacks) {
      const { changeSummary, stdout } = await stack.preview({ program, policyPacks, diff: true, color: "never" });
      return { changes: changeSummary, output: stdout };
    },
    async up(program, policyPacks) {
      const { summary, stdout, outputs } = await stack.up({ program, policyPacks, color: "never", showSecrets: false });
      const values = Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]));
      return { changes: summary.resourceChanges ?? {}, output: stdout, outputs: values };
    },
    stateFile: () => readFile(join(folder, ".pulumi/stacks/test/test.json"), "utf8"),
    providerPid: async () => Number(await readFile(pidFile, "utf8")),
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

/** What the engine printed when it failed. */
export async function failureOf(run: Promise<unknown>): Promise<string> {
  return run.then(
    () => Promise.reject(new Error("the engine was expected to fail")),
    (error: Error) => error.message,
  );
}
