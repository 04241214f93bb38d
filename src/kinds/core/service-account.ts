import type { ServiceAccount } from "../../api/generated/built-in.js";
import { onlyMetadata, type Strategy } from "../strategy.js";

export const ENFORCE_MOUNTABLE_SECRETS = "kubernetes.io/enforce-mountable-secrets";

export const serviceAccountStrategy: Strategy<ServiceAccount> = {
  prepare(account) {
    if (account.secrets) account.secrets = account.secrets.map(({ name }) => (name ? { name } : {}));
  },
  warnings(account, { release, oldObject }) {
    const enforces = (each: ServiceAccount | undefined): boolean =>
      each?.metadata.annotations?.[ENFORCE_MOUNTABLE_SECRETS] !== undefined;
    if (!release.has("mountable-secrets-warning") || !enforces(account) || enforces(oldObject)) return [];
    return [
      `metadata.annotations[${ENFORCE_MOUNTABLE_SECRETS}]: deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets`,
    ];
  },
  validate: onlyMetadata,
};
