// The ConfigMaps, Secrets and claims without which a Pod does not start. No server checks that they exist.
import { isObject, type Json, listAt, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { podTemplatePath } from "../../api/pod.js";

export type Supply = "ConfigMap" | "Secret" | "PersistentVolumeClaim";

export interface Wanted {
  readonly kind: Supply;
  readonly name: string;
  readonly key?: string;
}

/** Of a Pod or a workload as it is written. */
export function wantedBy(manifest: Manifest): Wanted[] {
  const template = manifest.kind === "Pod" && manifest.apiVersion === "v1" ? [] : podTemplatePath(manifest);
  const spec = template && valueAt(manifest, ...template, "spec");
  if (!isObject(spec)) return [];
  const wanted: Wanted[] = [];

  function want(kind: Supply, source: Json | undefined, nameField = "name"): void {
    if (!isObject(source) || source.optional === true) return;
    const name = source[nameField];
    if (typeof name !== "string") return;
    const keys = [source, ...listAt(source, "items")]
      .map((each) => valueAt(each, "key"))
      .filter((key) => typeof key === "string");
    for (const key of keys.length > 0 ? keys : [undefined]) wanted.push({ kind, name, key });
  }

  const containers = [...listAt(spec, "initContainers"), ...listAt(spec, "containers")];
  for (const container of containers) {
    for (const variable of listAt(container, "env")) {
      want("ConfigMap", valueAt(variable, "valueFrom", "configMapKeyRef"));
      want("Secret", valueAt(variable, "valueFrom", "secretKeyRef"));
    }
    for (const source of listAt(container, "envFrom")) {
      want("ConfigMap", valueAt(source, "configMapRef"));
      want("Secret", valueAt(source, "secretRef"));
    }
  }

  const volumes = listAt(spec, "volumes");
  if (volumes.length === 0) return wanted;
  const mounted = containers.flatMap((each) => listAt(each, "volumeMounts")).map((mount) => valueAt(mount, "name"));
  const replaced = listAt(manifest, "spec", "volumeClaimTemplates").map((claim) => valueAt(claim, "metadata", "name"));
  for (const volume of volumes) {
    const name = valueAt(volume, "name");
    if (replaced.includes(name)) continue;
    // The scheduler waits for every claim, but the kubelet sets up only the volumes that are mounted.
    want("PersistentVolumeClaim", valueAt(volume, "persistentVolumeClaim"), "claimName");
    if (!mounted.includes(name)) continue;
    want("ConfigMap", valueAt(volume, "configMap"));
    want("Secret", valueAt(volume, "secret"), "secretName");
    for (const source of listAt(volume, "projected", "sources")) {
      want("ConfigMap", valueAt(source, "configMap"));
      want("Secret", valueAt(source, "secret"));
    }
  }
  return wanted;
}
