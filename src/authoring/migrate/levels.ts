// Where a Pod Security level is enough. Only `privileged` ever is: the other two refuse some SELinux types, and a
// PodSecurityPolicy can do that only by defaulting every Pod's options.
import type { KubeObject, Manifest } from "../../api/manifest.js";
import { MASKED_PROC } from "./demands.js";
import { EVERYWHERE, type Grant } from "./grants.js";
import type { Translation } from "./translation.js";

const ENFORCE = "pod-security.kubernetes.io/enforce";
const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** The namespace, or `EVERYWHERE`, in which the grant reaches every Pod, whoever makes it. */
function reachOf({ namespace, subject }: Grant): string[] {
  if (subject === "Group system:authenticated" || subject === "Group system:serviceaccounts") return [namespace];
  const [, own] = /^Group system:serviceaccounts:([a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)$/.exec(subject) ?? [];
  return own !== undefined && [own, EVERYWHERE].includes(namespace) ? [own] : [];
}

/**
 * The namespaces in which every Pod is admitted as it is. An unmasked /proc is no obstacle, since today's server takes
 * it only in a user namespace, which no Pod of 1.24 had.
 */
export function openNamespaces(translations: readonly Translation[]): string[] {
  // A Pod with a seccomp field goes to the first policy by name, so one with defaults must not come earlier.
  const firstToDefault = translations.findIndex(({ defaults }) => defaults.length > 0);
  const open = translations
    .slice(0, firstToDefault < 0 ? undefined : firstToDefault)
    .filter(({ demands }) => demands.every((demand) => demand === MASKED_PROC));
  return [...new Set(open.flatMap(({ grants }) => grants.flatMap(reachOf)))];
}

/** With the labels and annotations that it has, so that to apply it loses none. A level that it has stays. */
export function labelled(name: string, known: KubeObject | undefined): Manifest {
  const { "kubernetes.io/metadata.name": automatic, ...labels } = known?.metadata.labels ?? {};
  const { [LAST_APPLIED]: applied, ...annotations } = known?.metadata.annotations ?? {};
  return {
    apiVersion: "v1",
    kind: "Namespace",
    metadata: {
      name,
      labels: { [ENFORCE]: "privileged", ...labels },
      ...(Object.keys(annotations).length > 0 && { annotations }),
    },
  };
}
