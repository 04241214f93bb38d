import { createControlPlane } from "../admission/control-plane.js";
import { groupOf, type Manifest } from "../api/manifest.js";
import { podTemplatePath } from "../api/pod.js";
import type { InputError, Note } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { compareWorkload, type WorkloadComparison } from "../authoring/migrate/compare.js";
import { migrate } from "../authoring/migrate/migrate.js";
import { parseRelease } from "../releases/release.js";
import type { Host } from "../sources/host.js";
import { loadManifests } from "../sources/manifests.js";
import { startReading } from "../sources/reading.js";
import type { RunSettings } from "./settings.js";
import { flattened } from "./snapshot/flatten.js";

/** `kubeVersion` is the release to write for. `userInfo` makes the bare Pods and the workloads, but not their Pods. */
export type MigrateSettings = Pick<
  RunSettings,
  "paths" | "policies" | "kustomize" | "exclude" | "kubeVersion" | "namespace" | "userInfo"
>;

export interface MigrateReport {
  kubeVersion: string;
  /** What to apply. It is empty if there are errors, since a policy or a grant may be missing from it. */
  yaml: string;
  /** What does not carry over. The YAML starts with them, as comments. */
  caveats: string[];
  /** One for each Pod and workload in the input. */
  workloads: WorkloadComparison[];
  notes: Note[];
  errors: InputError[];
}

const LAST_WITH_POLICIES = "1.24";
/** What bears on a Pod's admission in the new cluster too. */
const KEPT_KINDS = ["Namespace", "ServiceAccount", "RuntimeClass", "PriorityClass", "LimitRange"];

const isWorkload = (manifest: Manifest): boolean =>
  manifest.kind === "Pod" || (manifest.kind !== "PodTemplate" && podTemplatePath(manifest) !== undefined);

/** `kadmit migrate`. */
export async function runMigrate(settings: MigrateSettings, host: Host): Promise<MigrateReport> {
  const { paths = [], policies = [], kustomize = [], kubeVersion, namespace, userInfo } = settings;
  if (paths.length + policies.length + kustomize.length === 0)
    throw new UsageError(
      "name the PodSecurityPolicies and their RBAC: files, folders, -k DIR, or - for standard input",
    );
  const target = parseRelease(kubeVersion ?? "1.34");
  if (
    !createControlPlane([], { kubeVersion })
      .open()
      .cluster.catalog.find("admissionregistration.k8s.io/v1beta1", "MutatingAdmissionPolicy")
  )
    throw new UsageError(`migrate writes for 1.34 and later, not for ${target.name}`);
  const reading = startReading(host, "migrate");
  const read = await loadManifests([...paths, ...policies], settings, reading);
  // An earlier output may lie among the input.
  const input = read.filter(({ apiVersion }) => groupOf(apiVersion) !== "admissionregistration.k8s.io");

  const options = { namespace, userInfo, showObjects: true, disableAdmissionPlugins: ["ResourceQuota"] };
  const plane = createControlPlane(input, { ...options, kubeVersion: LAST_WITH_POLICIES });
  const old = plane.open();
  const { manifests, caveats, yaml } = migrate(old.cluster, target);
  const errors = [...reading.log.errors, ...old.errors];
  if (errors.length === 0 && old.cluster.list("PodSecurityPolicy.policy").length === 0)
    errors.push({ message: "nothing to migrate: no PodSecurityPolicy was found" });
  const report = { kubeVersion: target.name, notes: [...reading.log.notes, ...old.cluster.notes], errors };
  if (errors.length > 0) return { ...report, yaml: "", caveats: [], workloads: [] };

  const objects = flattened(input, plane);
  const kept = objects.filter(({ kind }) => KEPT_KINDS.includes(kind));
  const current = createControlPlane(kept, { ...options, kubeVersion })
    .with(manifests)
    .open();
  const workloads = objects.filter(isWorkload).flatMap((each) => compareWorkload(each, old, current) ?? []);
  errors.push(...old.errors, ...current.errors);
  return { ...report, yaml: errors.length > 0 ? "" : yaml, caveats, workloads };
}
