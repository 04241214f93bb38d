import type { Secret } from "../../api/generated/built-in.js";
import { setKey } from "../../api/json.js";
import type { Strategy } from "../strategy.js";

const PEM_BLOCK = /^-----BEGIN (.*)-----\s*$/gm;

const toBase64 = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));

export const secretStrategy: Strategy<Secret> = {
  defaults(secret) {
    secret.type ??= "Opaque";
    for (const [key, text] of Object.entries(secret.stringData ?? {}))
      setKey((secret.data ??= {}), key, toBase64(text));
    delete secret.stringData;
  },
  warnings({ type, data }, { release }) {
    const fault =
      release.has("tls-secret-warning") &&
      type === "kubernetes.io/tls" &&
      keyPairFault(data?.["tls.crt"], data?.["tls.key"]);
    return fault ? [`tls: ${fault}`] : [];
  },
};

/** What is missing from a certificate and its key. The server goes on to parse them and compare them; we do not. */
function keyPairFault(certificate: string | undefined, key: string | undefined): string | undefined {
  const blocksOf = (base64: string | undefined): string[] =>
    [...atob(base64 ?? "").matchAll(PEM_BLOCK)].map(([, type = ""]) => type);
  const isKey = (type: string): boolean => type === "PRIVATE KEY" || type.endsWith(" PRIVATE KEY");
  const skipped = (types: string[]): string => `after skipping PEM blocks of the following types: [${types.join(" ")}]`;

  const certificates = blocksOf(certificate);
  if (certificates.length === 0) return "failed to find any PEM data in certificate input";
  if (!certificates.includes("CERTIFICATE")) {
    return certificates.length === 1 && certificates.every(isKey)
      ? "failed to find certificate PEM data in certificate input, but did find a private key; PEM inputs may have been switched"
      : `failed to find "CERTIFICATE" PEM block in certificate input ${skipped(certificates)}`;
  }
  const keys = blocksOf(key);
  if (keys.some(isKey)) return undefined;
  if (keys.length === 0) return "failed to find any PEM data in key input";
  return keys.join() === "CERTIFICATE"
    ? "found a certificate rather than a key in the PEM for the private key"
    : `failed to find PEM block with type ending in "PRIVATE KEY" in key input ${skipped(keys)}`;
}
