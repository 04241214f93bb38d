// Repositories on disk, and runs in them.
import { execFileSync } from "node:child_process";
import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type CheckReport, type Host, runCheck } from "../../src/index.js";
import { nodeHost } from "../../src/node.js";
import type { CheckSettings } from "../../src/run/check.js";
import { folderWith } from "../cli/kadmit.js";

export type Files = Readonly<Record<string, string>>;

/** The machine's own host, as a command that was started in `folder` would have it. */
export function hostIn(folder: string, host: Host = nodeHost): Host {
  const at = (path: string) => resolve(folder, path);
  return {
    ...host,
    typeOf: (path) => host.typeOf(at(path)),
    list: (path) => host.list(at(path)),
    realPath: (path) => host.realPath(at(path)),
    read: (path) => host.read(at(path)),
    readBytes: (path) => host.readBytes?.(at(path)) ?? new Uint8Array(),
    async git(top) {
      const git = await host.git?.(top);
      if (!git) throw new Error("the host has no git");
      return { ...git, revision: async (ref) => hostIn(folder, await git.revision(ref)) };
    },
  };
}

export function repositoryWith(files: Files): string {
  return realpathSync(folderWith(files));
}

export function git(folder: string, ...args: string[]): string {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  return execFileSync("git", ["-C", folder, ...identity, ...args], { encoding: "utf8", stdio: "pipe" });
}

/** `before` is committed, and then `changes` are made in the work tree. Null removes a file. */
export function changedRepository(before: Files, changes: Readonly<Record<string, string | null>>): string {
  const folder = repositoryWith(before);
  git(folder, "init", "-q");
  git(folder, "add", "-A");
  git(folder, "commit", "-q", "--allow-empty", "-m", "Start");
  for (const [name, text] of Object.entries(changes)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (text === null) rmSync(join(folder, name));
    else writeFileSync(join(folder, name), text);
  }
  return folder;
}

export function render(folder: string, settings: CheckSettings = {}): Promise<CheckReport> {
  return runCheck({ render: true, ...settings }, hostIn(folder));
}

/** Such as `staging Deployment shop/web`. */
export function titleOf({ cluster, kind, namespace, name, podOf, operation }: CheckReport["results"][number]): string {
  const own = `${podOf ? "Pod of " : ""}${podOf?.kind ?? kind} ${namespace ? `${namespace}/` : ""}${podOf?.name ?? name}`;
  return [cluster, operation === "CREATE" ? undefined : operation, own].filter(Boolean).join(" ");
}

/** All that is said of what could not be used or checked, but for kinds with no CRD. */
export function complaints({ results, notes, errors }: CheckReport): string[] {
  const unchecked = [...notes, ...results.flatMap((result) => result.notes)].filter(
    (each) => each.unchecked && each.code !== "crd-missing",
  );
  return [
    ...errors.map(({ message }) => `error: ${message}`),
    ...unchecked.map(({ code, message }) => `${code}: ${message}`),
  ];
}

function object(apiVersion: string, kind: string, name: string, namespace: string, spec: object): string {
  return `---\n${JSON.stringify({ apiVersion, kind, metadata: { name, namespace }, spec })}\n`;
}

export const OWN_SOURCE = { kind: "GitRepository", name: "flux-system" } as const;
export const OWN_URL = "https://git.example.invalid/fleet.git";

export function fluxKustomization(name: string, spec: object): string {
  return object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, "flux-system", {
    sourceRef: OWN_SOURCE,
    ...spec,
  });
}

export function helmRelease(name: string, spec: object): string {
  const chart = { spec: { chart: "./chart", sourceRef: OWN_SOURCE } };
  return object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, "flux-system", { chart, ...spec });
}

const DESTINATION = { server: "https://kubernetes.default.svc", namespace: "default" };

export function application(name: string, source: object, more: object = {}): string {
  return object("argoproj.io/v1alpha1", "Application", name, "argocd", {
    source: { repoURL: OWN_URL, ...source },
    destination: DESTINATION,
    ...more,
  });
}

export function applicationSet(spec: object, name: string, source: object): string {
  const template = { metadata: { name }, spec: { source: { repoURL: OWN_URL, ...source }, destination: DESTINATION } };
  return object("argoproj.io/v1alpha1", "ApplicationSet", "set", "argocd", { template, ...spec });
}

/** A chart in the folder `chart`, with one template. */
export function chartWith(template: string, more: Files = {}): Files {
  const files = {
    "Chart.yaml": "apiVersion: v2\nname: own\nversion: 1.0.0\n",
    "templates/all.yaml": template,
    ...more,
  };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`chart/${name}`, text]));
}
