import type { OutgoingHttpHeaders } from "node:http";
import { providedCredentials } from "./auth-provider.js";
import { bearer, type CredentialSource, type Credentials, fixed, renewable } from "./credentials.js";
import { runExecPlugin } from "./exec-plugin.js";
import type { Section } from "./section.js";

/** The kubelet rotates a ServiceAccount's token in place. */
const TOKEN_FILE_LIFE_MS = 60_000;

/** In kubectl's order: a token, password or certificate that is given keeps an exec plugin from running. */
export function credentialsOf(user: Section, cluster: Section): CredentialSource {
  const certificate = certificateOf(user);
  const withCertificate = (obtain: () => Promise<Credentials>) =>
    renewable(async () => ({ ...certificate, ...(await obtain()) }));
  const [token, username] = [user.text("token"), user.text("username")];
  const provider = user.child("auth-provider");

  // kubectl knows only the first spelling. Kubeconfigs written for JavaScript's client have the second.
  const fileKey = ["tokenFile", "token-file"].find((key) => user.text(key));
  if (fileKey) return withCertificate(async () => tokenFromFile(user, fileKey, token));
  if (token) return fixed({ ...certificate, authorization: bearer(token) });
  if (username) {
    const login = Buffer.from(`${username}:${user.text("password") ?? ""}`).toString("base64");
    return fixed({ ...certificate, authorization: `Basic ${login}` });
  }
  const settings = provider?.child("config");
  if (settings?.text("tokenFile")) return withCertificate(async () => tokenFromFile(settings, "tokenFile"));
  const plugin = user.child("exec") ?? settings?.child("exec");
  if (plugin && !certificate.cert) return renewable(() => runExecPlugin(plugin, cluster));
  return provider && !plugin ? withCertificate(providedCredentials(provider)) : fixed(certificate);
}

function certificateOf(user: Section): Credentials {
  const cert = user.pem("client-certificate");
  const key = cert && user.pem("client-key");
  if (cert && !key) throw user.fault("it has a client-certificate and no client-key");
  return { cert, key };
}

function tokenFromFile(section: Section, key: string, fallback?: string): Credentials {
  const expiresAt = Date.now() + TOKEN_FILE_LIFE_MS;
  try {
    const token = section.contents(key)?.trim();
    if (!token) throw section.fault(`its ${key} ${section.path(key)} is empty`);
    return { authorization: bearer(token), expiresAt };
  } catch (error) {
    if (fallback === undefined) throw error;
    return { authorization: bearer(fallback), expiresAt };
  }
}

export function impersonationOf(user: Section): OutgoingHttpHeaders {
  const extra = user.child("as-user-extra");
  const headers = Object.entries({
    "impersonate-uid": [user.text("as-uid") ?? []].flat(),
    "impersonate-group": user.texts("as-groups"),
    ...Object.fromEntries(extra?.keys().map((key) => [`impersonate-extra-${escapeKey(key)}`, extra.texts(key)]) ?? []),
  }).filter(([, values]) => values.length > 0);
  const name = user.text("as");
  if (!name && headers.length > 0) throw user.fault("as-uid, as-groups and as-user-extra need a user in `as`");
  if (name) headers.push(["impersonate-user", [name]]);
  // The server reads a header as UTF-8, and Node writes it as Latin-1.
  return Object.fromEntries(
    headers.map(([header, values]) => [header, values.map((value) => Buffer.from(value).toString("latin1"))]),
  );
}

function escapeKey(key: string): string {
  return encodeURIComponent(key).replaceAll("(", "%28").replaceAll(")", "%29");
}
