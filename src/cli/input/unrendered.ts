// Documents that are not, or not yet, what a server would get.
import { isObject, valueAt } from "../../api/json.js";
import { groupOf, type Manifest, qualified } from "../../api/manifest.js";
import type { Note } from "../../api/result.js";

function needsRendering(message: string): Note {
  return { code: "needs-rendering", message, unchecked: true };
}

function shellWord(path: string): string {
  return /^[\w./@+-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export function chartTemplateNote(chart: string): Note {
  return needsRendering(
    `A chart's template was not judged. Run \`helm template ${shellWord(chart)} | kadmit check -\`.`,
  );
}

export function kustomizePatchNote(folder: string): Note {
  return needsRendering(`A kustomize patch was not judged. Run \`kadmit check -k ${shellWord(folder)}\`.`);
}

export function kustomizeResourceNote(folder: string): Note {
  const command = `kadmit check -k ${shellWord(folder)}`;
  const message = `Judged as written, without what kustomize changes. Run \`${command}\`, or name an overlay there.`;
  return { code: "not-kustomized", message, unchecked: true };
}

export function encryptionNote({ sops }: Manifest): Note | undefined {
  if (!isObject(sops) || (sops.mac === undefined && sops.version === undefined)) return undefined;
  return needsRendering("A file that SOPS encrypted was not judged. Run `sops --decrypt FILE | kadmit check -`.");
}

const DEPLOYERS = new Map([
  ["HelmRelease.helm.toolkit.fluxcd.io", "helm template"],
  ["HelmRelease.helm.fluxcd.io", "helm template"],
  ["HelmChart.helm.cattle.io", "helm template"],
  ["Application.argoproj.io", "argocd app manifests"],
  ["ApplicationSet.argoproj.io", "argocd app manifests"],
]);

/** For an object that makes a controller deploy others. */
export function unseenWorkloadsNote({ apiVersion, kind }: Manifest): Note | undefined {
  const command = DEPLOYERS.get(qualified(kind, groupOf(apiVersion)));
  if (command === undefined) return undefined;
  const message = `The workloads that this ${kind} deploys were not seen. Pipe \`${command}\` into \`kadmit check -\`.`;
  return { code: "workloads-not-seen", message, unchecked: true };
}

/** Groups whose objects configure a program, and that no API server serves. */
const TOOL_GROUPS =
  /^(?:kadmit|skaffold|kpt\.dev|k3d\.io|eksctl\.io|kind\.x-k8s\.io|(?:kubeadm|audit|.*config)\.k8s\.io)$/;

/** Why something with an apiVersion and a kind is still no manifest. */
export function toolSettings(manifest: Manifest): string | undefined {
  const { apiVersion, kind } = manifest;
  const group = groupOf(apiVersion);
  if (group === "kustomize.config.k8s.io") return "this is a kustomization; name its folder with -k";
  if (group === "kadmit") return "this is a test suite; run it with `kadmit test`";
  const isLocal = valueAt(manifest, "metadata", "annotations", "config.kubernetes.io/local-config") === "true";
  const isTool = TOOL_GROUPS.test(group) || apiVersion === "builtin" || (apiVersion === "v1" && kind === "Config");
  return isLocal || isTool ? `a ${kind} configures a tool, and is never sent to a cluster` : undefined;
}
