import type { Secret } from "../../api/generated/built-in.js";
import { getKey, isObject, setKey } from "../../api/json.js";
import { isCutShort, pemBlocks } from "../certificates/pem.js";
import { DATA_LIMIT, dataEntries, decodedLength, frozenData } from "../shared/stored-data.js";
import type { Strategy } from "../strategy.js";
import type { Field, Rule } from "../toolkit/field.js";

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
    if (fault === undefined && isDamaged(data?.["tls.crt"])) return ["x509: malformed certificate"];
    return fault ? [`tls: ${fault}`] : [];
  },
  validate(secret) {
    const data = secret.at("data");
    secret.at("type").immutable();
    frozenData(secret, { data: true });
    if (dataEntries(data, decodedLength) > DATA_LIMIT) data.tooLong(DATA_LIMIT);
    getKey(RULES_OF_TYPES, secret.value.type ?? "")?.(secret);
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

/** Only the first of a chain is parsed. */
function isDamaged(certificate: string | undefined): boolean {
  const leaf = pemBlocks(atob(certificate ?? "")).find(({ type }) => type === "CERTIFICATE");
  return leaf !== undefined && isCutShort(leaf.bytes);
}

/** A key counts even with an empty value. */
function needsKeys(data: Field<Secret["data"]>, ...keys: string[]): void {
  for (const key of keys) if (getKey(data.value, key) === undefined) data.key(key).missing();
}

/** Kubernetes oddity: older releases print a format's placeholder in the path of a missing credential. */
function credentials(secret: Field<Secret>): Field<Secret["data"]> {
  return secret.release.has("misprinted-paths-mended") ? secret.at("data") : secret.at("data").renamed("data[%s]");
}

/** The error says nothing of the text, which is secret. */
function needsJsonObject(secret: Field<Secret>, key: string): void {
  needsKeys(secret.at("data"), key);
  const entry = secret.at("data").key(key);
  if (entry.value === undefined) return;
  let parsed: unknown;
  try {
    parsed = JSON.parse(atob(entry.value));
  } catch {
    parsed = undefined;
  }
  if (parsed !== null && !isObject(parsed)) entry.invalid("must be a JSON object", "<secret contents redacted>");
}

const RULES_OF_TYPES: Readonly<Record<string, Rule<Secret>>> = {
  "kubernetes.io/service-account-token": (secret) =>
    secret.at("metadata").at("annotations").key("kubernetes.io/service-account.name").required(),
  "kubernetes.io/dockercfg": (secret) => needsJsonObject(secret, ".dockercfg"),
  "kubernetes.io/dockerconfigjson": (secret) => needsJsonObject(secret, ".dockerconfigjson"),
  "kubernetes.io/basic-auth"(secret) {
    const { username, password } = secret.value.data ?? {};
    if (username === undefined && password === undefined) needsKeys(credentials(secret), "username", "password");
  },
  "kubernetes.io/ssh-auth": (secret) => credentials(secret).key("ssh-privatekey").required(),
  "kubernetes.io/tls": (secret) => needsKeys(secret.at("data"), "tls.crt", "tls.key"),
};
