import type { Container, Pod, PodSpec, ServiceAccount, Volume } from "../../api/generated/built-in.js";
import { noteWith } from "../../api/notes/catalogue.js";
import { containersOf } from "../../api/pod.js";
import type { Refusal } from "../../api/refusal.js";
import { STAND_IN_SUFFIX } from "../../api/stand-ins.js";
import { pathSegmentErrors } from "../../api/names.js";
import { goQuote } from "../../api/text.js";
import { setServiceAccount } from "../../kinds/core/pod/defaults.js";
import { ENFORCE_MOUNTABLE_SECRETS } from "../../kinds/core/service-account.js";
import type { Release } from "../../releases/release.js";
import type { Plugin, Review } from "../plugin.js";
import { objectOf, refuse } from "./request.js";

const TOKEN_PREFIX = "kube-api-access-";
const TOKEN_PATH = "/var/run/secrets/kubernetes.io/serviceaccount";

/** Every Pod runs as a ServiceAccount that exists, and gets its token and its pull secrets. */
export const serviceAccount: Plugin = {
  name: "ServiceAccount",
  reads: [{ groupKind: "ServiceAccount", for: ["Pod"] }],
  mutate(review) {
    const pod = objectOf<Pod>(review, "Pod", "CREATE");
    if (!pod) return undefined;
    if (!isMirror(pod)) {
      const { spec } = pod;
      setServiceAccount(spec, spec.serviceAccountName ?? "default");
      const account = accountOf(review, spec);
      if (!account && review.cluster.complete) return missing(review, spec);
      if (spec.automountServiceAccountToken ?? account?.automountServiceAccountToken ?? true) mountToken(spec);
      if (account?.imagePullSecrets) spec.imagePullSecrets ??= account.imagePullSecrets.map((each) => ({ ...each }));
    }
    return check(review, pod);
  },
  validate(review) {
    const pod = objectOf<Pod>(review, "Pod", "CREATE");
    return pod && check(review, pod);
  },
};

const isMirror = (pod: Pod): boolean => pod.metadata.annotations?.["kubernetes.io/config.mirror"] !== undefined;

function accountOf(review: Review, { serviceAccountName: name = "" }: PodSpec): ServiceAccount | undefined {
  const { cluster, namespace } = review;
  const account = cluster.get<ServiceAccount>("ServiceAccount", namespace, name);
  if (!account && !cluster.complete) {
    review.note(
      noteWith(
        "service-account-assumed",
        `ServiceAccount ${namespace}/${name} was assumed to exist, with its token mounted and no pull secrets; supply its manifest`,
        { unchecked: false },
      ),
    );
  }
  return account;
}

function missing(review: Review, { serviceAccountName: name = "" }: PodSpec): Refusal {
  const faults = pathSegmentErrors(name).join(" ");
  const cause = faults
    ? `invalid resource name ${goQuote(name)}: [${faults}]`
    : `serviceaccount ${goQuote(name)} not found`;
  return refuse(review, `error looking up service account ${review.namespace}/${name}: ${cause}`);
}

function check(review: Review, pod: Pod): Refusal | undefined {
  const { spec } = pod;
  if (isMirror(pod)) {
    const fault = mirrorFault(spec);
    return fault ? refuse(review, `a mirror pod may not ${fault}`) : undefined;
  }
  if (!spec.serviceAccountName) {
    return refuse(review, `no service account specified for pod ${review.namespace}/${pod.metadata.name ?? ""}`);
  }
  const account = accountOf(review, spec);
  if (!account) return review.cluster.complete ? missing(review, spec) : undefined;
  const enforced = /^(1|t|T|true|True|TRUE)$/.test(account.metadata.annotations?.[ENFORCE_MOUNTABLE_SECRETS] ?? "");
  const fault = enforced && unlistedSecret(spec, account, review.cluster.release);
  return fault ? refuse(review, fault) : undefined;
}

function mirrorFault(spec: PodSpec): string | undefined {
  if (spec.serviceAccountName) return "reference service accounts";
  const volumes = spec.volumes ?? [];
  const sources = volumes.flatMap((volume) => volume.projected?.sources ?? []);
  const usesSecrets =
    spec.imagePullSecrets?.some((secret) => secret.name) ||
    volumes.some((volume) => volume.secret) ||
    sources.some((source) => source.secret) ||
    containersOf(spec).some((container) => secretsOf(container).length > 0);
  if (usesSecrets) return "reference secrets";
  return sources.some((source) => source.serviceAccountToken)
    ? "use ServiceAccountToken volume projections"
    : undefined;
}

/** The Secrets that a container's environment reads, each with the server's words for that use. */
function secretsOf({ env = [], envFrom = [] }: Container): [name: string, use: string][] {
  const secrets: [string, string][] = [];
  for (const { name, valueFrom } of env) {
    if (valueFrom?.secretKeyRef) secrets.push([valueFrom.secretKeyRef.name ?? "", `envVar ${name}`]);
  }
  for (const { secretRef } of envFrom) if (secretRef) secrets.push([secretRef.name ?? "", "envFrom"]);
  return secrets;
}

function unlistedSecret(spec: PodSpec, account: ServiceAccount, release: Release): string | undefined {
  const because = `is not allowed because service account ${account.metadata.name} does not reference that`;
  const mountable = (name: string | undefined): boolean => account.secrets?.some((each) => each.name === name) ?? false;
  const mounted = spec.volumes?.find(({ secret }) => secret && !mountable(secret.secretName))?.secret;
  if (mounted) return `volume with secret.secretName="${mounted.secretName}" ${because} secret`;
  for (const [containers, role] of [
    [spec.initContainers, "init container"],
    [spec.containers, "container"],
  ] as const) {
    for (const container of containers ?? []) {
      // Older releases overlook `envFrom`.
      const [name, use] =
        secretsOf(!release.has("env-from-secrets-checked") ? { ...container, envFrom: [] } : container).find(
          ([secret]) => !mountable(secret),
        ) ?? [];
      if (use) return `${role} ${container.name} with ${use} referencing secret.secretName="${name}" ${because} secret`;
    }
  }
  const pulled = spec.imagePullSecrets ?? [];
  const i = pulled.findIndex(({ name }) => !account.imagePullSecrets?.some((each) => each.name === name));
  return i < 0 ? undefined : `imagePullSecrets[${i}].name="${pulled[i]?.name ?? ""}" ${because} imagePullSecret`;
}

function mountToken(spec: PodSpec): void {
  const existing = spec.volumes?.find((volume) => volume.name.startsWith(TOKEN_PREFIX));
  const name = existing?.name ?? TOKEN_PREFIX + STAND_IN_SUFFIX;
  const unmounted = [...(spec.initContainers ?? []), ...(spec.containers ?? [])].filter(
    ({ volumeMounts }) => !volumeMounts?.some((mount) => mount.mountPath === TOKEN_PATH),
  );
  for (const container of unmounted)
    (container.volumeMounts ??= []).push({ name, readOnly: true, mountPath: TOKEN_PATH });
  if (!existing && unmounted.length > 0) (spec.volumes ??= []).push(tokenVolume(name));
}

function tokenVolume(name: string): Volume {
  const namespace = { path: "namespace", fieldRef: { apiVersion: "v1", fieldPath: "metadata.namespace" } };
  const sources = [
    { serviceAccountToken: { expirationSeconds: 3607, path: "token" } },
    { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
    { downwardAPI: { items: [namespace] } },
  ];
  return { name, projected: { sources, defaultMode: 0o644 } };
}
