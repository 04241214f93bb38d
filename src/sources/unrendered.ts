// Documents that are not, or not yet, what a server would get.
import { isObject, valueAt } from "../api/json.js";
import { groupOf, type Manifest, qualified } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import { END, HEAD, SCHEMAS } from "../cluster/snapshot/format.js";
import type { Note } from "../api/result.js";
import type { Base } from "./kustomize/uses.js";
import type { Advice } from "./reading.js";

function shellWord(path: string): string {
  return /^[\w./@+-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export function chartTemplateNote(chart: string, { piped }: Advice): Note {
  const command = `helm template ${shellWord(chart)} | ${piped}`;
  return note("needs-rendering", `A chart's template was not judged. Pass --render, or run \`${command}\`.`);
}

export function kustomizePatchNote(folder: string, { kustomized }: Advice): Note {
  return note(
    "needs-rendering",
    `A kustomize patch was not judged. Pass --render, or run \`${kustomized} ${shellWord(folder)}\`.`,
  );
}

export function kustomizeResourceNote(folder: string, { kustomized }: Advice): Note {
  const command = `${kustomized} ${shellWord(folder)}`;
  const message = `Judged as written, without what kustomize changes. Pass --render, or run \`${command}\` or name an overlay there.`;
  return note("not-kustomized", message);
}

export function unseenBaseNote({ name, source }: Base): Note {
  const message = `A kustomization takes objects from ${name}, which was not seen. Pass --render.`;
  return note("base-not-seen", message, source());
}

export function outsideNote(file: string): Note {
  const message = "A link that leads out of the repository was not followed. Name its target to have it read.";
  return note("outside-repository", message, { file, line: 1 });
}

export function encryptionNote({ sops }: Manifest, { piped }: Advice): Note | undefined {
  if (!isObject(sops) || (sops.mac === undefined && sops.version === undefined)) return undefined;
  return note("needs-rendering", `A file that SOPS encrypted was not judged. Run \`sops --decrypt FILE | ${piped}\`.`);
}

const LOCAL_CONFIG = "config.kubernetes.io/local-config";

/** kustomize and kpt keep such an object to themselves, and kubectl sends it like any other. */
export function localConfigNote(manifest: Manifest): Note | undefined {
  if (valueAt(manifest, "metadata", "annotations", LOCAL_CONFIG) !== "true") return undefined;
  const message = `An object marked ${LOCAL_CONFIG} was not judged, though kubectl would send it. Name its file to judge it.`;
  return note("local-config", message);
}

const DEPLOYERS = new Map([
  ["HelmRelease.helm.toolkit.fluxcd.io", "helm template"],
  ["HelmRelease.helm.fluxcd.io", "helm template"],
  ["HelmChart.helm.cattle.io", "helm template"],
  ["ResourceSet.fluxcd.controlplane.io", "flux-operator build resourceset"],
  ["Application.argoproj.io", "argocd app manifests"],
  ["ApplicationSet.argoproj.io", "argocd app manifests"],
]);

/** For an object that makes a controller deploy others. */
export function unseenWorkloadsNote({ apiVersion, kind }: Manifest, { piped }: Advice): Note | undefined {
  const command = DEPLOYERS.get(qualified(kind, groupOf(apiVersion)));
  if (command === undefined) return undefined;
  const advice = /^(?:helm\.toolkit\.fluxcd|argoproj)\.io\//.test(apiVersion) ? "Pass --render, or pipe" : "Pipe";
  const message = `The workloads that this ${kind} deploys were not seen. ${advice} \`${command}\` into \`${piped}\`.`;
  return note("workloads-not-seen", message);
}

/** Groups whose objects configure a program, and that no API server serves. */
const TOOL_GROUPS =
  /^(?:kadmit|skaffold|kpt\.dev|k3d\.io|eksctl\.io|kind\.x-k8s\.io|(?:kubeadm|audit|.*config)\.k8s\.io)$/;

/** Why something with an apiVersion and a kind is still no manifest. */
export function toolSettings({ apiVersion, kind }: Manifest): string | undefined {
  const group = groupOf(apiVersion);
  if (group === "kustomize.config.k8s.io") return "this is a kustomization; name its folder with -k";
  if (group === "kadmit" && [HEAD, SCHEMAS, END].includes(kind)) return undefined;
  if (group === "kadmit" && kind === "Config") return "these are kadmit's settings; name them with --config";
  if (group === "kadmit") return "this is a test suite; run it with `kadmit test`";
  const isTool = TOOL_GROUPS.test(group) || apiVersion === "builtin" || (apiVersion === "v1" && kind === "Config");
  return isTool ? `a ${kind} configures a tool, and is never sent to a cluster` : undefined;
}
