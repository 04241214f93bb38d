// A workspace as the command's flags and files.
import { valueAt } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { ADMIN } from "../../src/api/request.js";
import { impersonated } from "../../src/run/user.js";
import type { RunSettings } from "../../src/run/settings.js";
import { findFiles } from "../../src/sources/find.js";
import type { Host } from "../../src/sources/host.js";
import { allManifestsIn } from "../../src/sources/manifests.js";
import { memoryHost } from "../../src/sources/memory-host.js";
import { startReading } from "../../src/sources/reading.js";
import type { Role, Workspace } from "../state/workspace.js";

export function hostOf({ files }: Workspace, more: Readonly<Record<string, string>> = {}): Host {
  return memoryHost({ ...Object.fromEntries(files.map(({ name, text }) => [name, text])), ...more });
}

/** An empty editor is no file. */
export function pathsOf({ files }: Workspace, ...roles: Role[]): string[] {
  return files.filter(({ role, text }) => roles.includes(role) && text.trim() !== "").map(({ name }) => name);
}

/** Secrets are not hidden, since the editor beside the results shows them. */
export function settingsOf(workspace: Workspace): RunSettings {
  const groups = workspace.groups.split(",").flatMap((group) => group.trim() || []);
  return {
    paths: pathsOf(workspace, "manifests"),
    policies: pathsOf(workspace, "policies"),
    kubeVersion: workspace.kubeVersion || undefined,
    userInfo: impersonated(workspace.user.trim() || (groups.length > 0 ? ADMIN.username : undefined), groups),
    showObjects: true,
  };
}

/** Those that can be read. The runs report the others. */
export function manifestsOf(workspace: Workspace, ...roles: Role[]): Manifest[] {
  const reading = startReading(hostOf(workspace));
  return allManifestsIn(findFiles(pathsOf(workspace, ...roles), reading), reading);
}

export function textAt(manifest: Manifest, ...path: string[]): string {
  const value = valueAt(manifest, ...path);
  return typeof value === "string" ? value : "";
}

/** Such as `Deployment shop/web`. */
export function labelOf(manifest: Manifest): string {
  const [namespace, name] = [textAt(manifest, "metadata", "namespace"), textAt(manifest, "metadata", "name")];
  return `${manifest.kind} ${namespace && `${namespace}/`}${name}`.trim();
}

export function earlierOf(manifest: Manifest, previous: readonly Manifest[]): Manifest | undefined {
  return previous.findLast((each) => labelOf(each) === labelOf(manifest));
}
