import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { ROWS } from "../../src/releases/rows.js";

const run = promisify(execFile);

/** The build on conda-forge of each release that kadmit is verified against. */
const BUILDS: Readonly<Record<string, string>> = Object.fromEntries(
  ROWS.flatMap(({ minor, server }) => (server ? [[`1.${minor}`, server]] : [])),
);

/** Those of them that the tests ask: all, or the one that KADMIT_RELEASE names. */
export const RELEASES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(BUILDS).filter(([release]) => release === (process.env.KADMIT_RELEASE ?? release)),
);

const ETCD_VERSION = "3.4.16";

function cacheFolder(): string {
  return process.env.KUBE_LAB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "kube-lab");
}

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/** Installs a conda-forge package, such as `pulumi-core=3.200.0`, as `name` in the cache. Returns its `bin` folder. */
export async function installFromCondaForge(
  name: string,
  spec: string,
  flags: readonly string[] = [],
): Promise<string> {
  const prefix = join(cacheFolder(), name);
  const bin = join(prefix, "bin");
  if (existsSync(bin)) return bin;
  const micromamba = onPath("micromamba");
  if (micromamba === undefined) {
    throw new Error(
      `${spec} is needed. Put its programs on PATH, or install micromamba (https://mamba.readthedocs.io), ` +
        "which will fetch them from conda-forge.",
    );
  }

  // The install appears by one rename, so that nobody sees half of it. Of two that race, the first stays.
  await mkdir(cacheFolder(), { recursive: true });
  const staging = await mkdtemp(`${prefix}.partial-`);
  const staged = join(staging, "prefix");
  try {
    await run(micromamba, [
      "create",
      "-q",
      "-y",
      "-p",
      staged,
      "--override-channels",
      "-c",
      "conda-forge",
      ...flags,
      spec,
    ]);
    await rename(staged, prefix);
  } catch (cause) {
    if (!existsSync(bin)) throw new Error(`could not install ${spec} from conda-forge: ${String(cause)}`, { cause });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return bin;
}

async function onPathWithVersion(program: string, wanted: (version: string) => boolean): Promise<string | undefined> {
  const path = onPath(program);
  if (path === undefined) return undefined;
  const { stdout } = await run(path, ["--version"]);
  return wanted(/\d+\.\d+\.\d+/.exec(stdout)?.[0] ?? "") ? path : undefined;
}

/** `version` is a release, such as 1.34, or one build of it, such as 1.34.3. */
export async function kubernetesProgram(program: string, version: string): Promise<string> {
  const build = BUILDS[version] ?? version;
  return (
    (await onPathWithVersion(program, (found) => `${found}.`.startsWith(`${version}.`))) ??
    // The servers are static programs, and the package would bring a node's too.
    join(await installFromCondaForge(build, `kubernetes-server=${build}`, ["--no-deps"]), program)
  );
}

export async function etcdProgram(): Promise<string> {
  const recentEnough = (found: string) => found.localeCompare(ETCD_VERSION, "en", { numeric: true }) >= 0;
  return (
    (await onPathWithVersion("etcd", recentEnough)) ??
    join(await installFromCondaForge("etcd", `etcd=${ETCD_VERSION}`), "etcd")
  );
}
