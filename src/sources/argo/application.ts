// What Argo CD sends when it syncs an Application.
import { groupOf, type Manifest } from "../../api/manifest.js";
import { serviceAccountUser } from "../../api/request.js";
import { STAND_IN_SUFFIX } from "../../api/stand-ins.js";
import { locate, recordLocator, sourceOf } from "../../manifest/source.js";
import { isOn, objectAt, textAt, textsAt } from "../fields.js";
import {
  addMetadata,
  annotationOf,
  type Handling,
  identityOf,
  inSendingOrder,
  nameOf,
  namespaceOf,
} from "../render/deployed.js";
import { Unseen, unseenNote } from "../render/failures.js";
import { placeIn } from "../render/kinds.js";
import { sourcesOf } from "../render/references.js";
import type { Output, Scope } from "../render/scope.js";
import { targetOf } from "./destinations.js";
import { renderSource } from "./source.js";

const PHASES = ["PreSync", "Sync", "PostSync"];
const WAVES_IN_A_PHASE = 2 ** 33;

export async function renderApplication(application: Manifest, scope: Scope): Promise<Output[]> {
  const spec = objectAt(application, "spec");
  const target = targetOf(spec.destination, scope);
  const workshop = scope.workshopFor(target);
  const namespace = textAt(spec, "destination", "namespace");

  // Of two namesakes, the later wins. Those with only a `generateName` have none.
  const objects = new Map<string | Manifest, Manifest>();
  for (const index of sourcesOf(spec).keys()) {
    const rendered = await renderSource(application, index, scope, workshop).catch((error: unknown) => {
      if (!(error instanceof Unseen)) throw error;
      scope.note(unseenNote(error.message));
      return [];
    });
    for (const manifest of rendered) {
      placeIn(namespace, manifest, workshop.release);
      objects.set(nameOf(manifest) ? `${hooksOf(manifest)} ${identityOf(manifest)}` : manifest, manifest);
    }
  }
  const sent = [...objects.values()].filter((each) => phaseOf(each) >= 0);
  for (const manifest of sent.filter(({ kind }) => kind !== "CustomResourceDefinition")) {
    const id = `${groupOf(manifest.apiVersion)}/${manifest.kind}:${namespaceOf(manifest) || namespace}/${nameOf(manifest)}`;
    addMetadata(manifest, { annotations: { "argocd.argoproj.io/tracking-id": `${nameOf(application)}:${id}` } });
  }
  // Argo CD names such a hook itself, since nothing without a name can be applied.
  for (const { metadata } of sent.filter((each) => hooksOf(each).length > 0 && nameOf(each) === "")) {
    if (metadata?.generateName) metadata.name = metadata.generateName + STAND_IN_SUFFIX;
  }
  const isLocal = target === scope.target;
  const outputs = inSendingOrder(sent, (each) => phaseOf(each) * WAVES_IN_A_PHASE + waveOf(each)).map(
    (manifest): Output => ({ manifest, target, handling: handlingOf(manifest, application, isLocal) }),
  );
  if (namespace === "" || !textsAt(spec, "syncPolicy", "syncOptions").includes("CreateNamespace=true")) return outputs;

  const at = ["spec", "syncPolicy", "managedNamespaceMetadata"];
  const managed = objectAt(application, ...at);
  const made = { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } };
  addMetadata(made, managed);
  recordLocator(made, {
    source: () => sourceOf(application),
    locate: (path) => locate(application, [...at, ...path.slice(1)]),
  });
  const existing = Object.keys(managed).length > 0 ? undefined : "kept";
  const handling = { ...handlingOf(made, application, isLocal), existing, isPruned: false } as const;
  return [{ manifest: made, target, handling, isFallback: true }, ...outputs];
}

function listed(manifest: Manifest, key: string): string[] {
  return annotationOf(manifest, key)
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);
}

/** Helm's hooks count where the object has none of Argo CD's. */
function hooksOf(manifest: Manifest): string[] {
  const own = listed(manifest, "argocd.argoproj.io/hook");
  if (own.length > 0) return own;
  return listed(manifest, "helm.sh/hook")
    .filter((event) => event !== "crd-install")
    .map((event) =>
      event.replace(/^pre-(?:install|upgrade)$/, "PreSync").replace(/^post-(?:install|upgrade)$/, "PostSync"),
    );
}

/** Negative for what no successful sync sends. */
function phaseOf(manifest: Manifest): number {
  const hooks = hooksOf(manifest);
  if (hooks.length === 0) return PHASES.indexOf("Sync");
  return hooks.includes("Skip") ? -1 : PHASES.findIndex((phase) => hooks.includes(phase));
}

function waveOf(manifest: Manifest): number {
  return (
    Number.parseInt(
      annotationOf(manifest, "argocd.argoproj.io/sync-wave") || annotationOf(manifest, "helm.sh/hook-weight"),
      10,
    ) || 0
  );
}

function handlingOf(manifest: Manifest, application: Manifest, isLocal: boolean): Handling {
  const policy = objectAt(application, "spec", "syncPolicy");
  const options = [...listed(manifest, "argocd.argoproj.io/sync-options"), ...textsAt(policy, "syncOptions")];
  const option = (name: string) => options.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
  const isHook = hooksOf(manifest).length > 0;
  const apply = option("Replace") === "true" ? "replace" : option("ServerSideApply") === "true" ? "server" : "client";
  const isForced = option("Force") === "true";
  // Whoever syncs by hand may choose to prune.
  const prunes = !policy.automated || isOn(policy, "automated", "prune");
  return {
    apply,
    fieldManager: "argocd-controller",
    forceConflicts: apply === "server",
    userInfo: isLocal
      ? serviceAccountUser("argocd", "argocd-application-controller")
      : serviceAccountUser("kube-system", "argocd-manager"),
    isAdmin: true,
    existing: isHook || (isForced && apply === "replace") ? "recreated" : isForced ? "forced" : undefined,
    isPruned: prunes && !isHook && option("Prune") !== "false",
  };
}
