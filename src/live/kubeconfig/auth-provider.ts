// The `auth-provider` of a user, which exec plugins have mostly replaced.
import { readFileSync, writeFileSync } from "node:fs";
import { type Json, valueAt } from "../../api/json.js";
import { parseJson } from "../../manifest/parse.js";
import { exchange } from "../transport/exchange.js";
import { routeTo } from "../transport/route.js";
import { bearer, type Credentials } from "./credentials.js";
import { outputOf } from "./exec-plugin.js";
import type { Section } from "./section.js";

/** A token that is about to expire may not last until the server has seen it. */
const EXPIRY_MARGIN_MS = 10_000;

export function providedCredentials(provider: Section): () => Promise<Credentials> {
  const [name, settings] = [provider.text("name"), provider.child("config")];
  if (settings && name === "oidc") return openIdTokens(settings);
  if (settings && (name === "gcp" || name === "azure")) return () => cloudToken(settings);
  throw provider.fault(`the auth-provider "${name ?? ""}" is not known, or has no config`);
}

/** kubectl dropped these two in 1.26, but older kubeconfigs still have them. */
async function cloudToken(settings: Section): Promise<Credentials> {
  const token = settings.text("access-token");
  const expiresAt = Date.parse(settings.text("expiry") ?? "") || Number(settings.text("expires-on")) * 1000 || Infinity;
  if (token && expiresAt > Date.now()) return { authorization: bearer(token), expiresAt };
  const output = await outputOf(settings, { key: "cmd-path", args: settings.text("cmd-args")?.match(/\S+/g) ?? [] });
  // Such as {.credential.access_token}.
  const at = (key: string) => String(valueAt(output, ...(settings.text(key)?.match(/[^{}.]+/g) ?? [key])) ?? "");
  return { authorization: bearer(at("token-key")), expiresAt: Date.parse(at("expiry-key")) };
}

function openIdTokens(settings: Section): () => Promise<Credentials> {
  let tokens: Tokens = { id: settings.text("id-token"), refresh: settings.text("refresh-token") };
  return async () => {
    if (expiryOf(tokens.id) <= Date.now()) {
      const old = tokens;
      tokens = await refresh(settings, old);
      if (settings.file) save(settings, settings.file, old, tokens);
    }
    return { authorization: bearer(tokens.id ?? ""), expiresAt: expiryOf(tokens.id) };
  };
}

interface Tokens {
  readonly id?: string;
  readonly refresh?: string;
}

function expiryOf(token: string | undefined): number {
  const claims = jsonOf(Buffer.from(token?.split(".")[1] ?? "", "base64url").toString());
  return Number(valueAt(claims, "exp") ?? 0) * 1000 - EXPIRY_MARGIN_MS;
}

function jsonOf(text: string): Json {
  const reading = parseJson(text, false);
  return "value" in reading ? reading.value : null;
}

async function refresh(settings: Section, old: Tokens): Promise<Tokens> {
  const [issuer, client, secret] = ["idp-issuer-url", "client-id", "client-secret"].map((key) => settings.text(key));
  if (!old.refresh || !issuer || !client) {
    throw settings.fault("it has no valid id-token, and to get one takes refresh-token, idp-issuer-url and client-id");
  }

  async function ask(address: string, form?: Record<string, string>, authorization?: string) {
    try {
      const url = new URL(address);
      const route = await routeTo(url, { ca: settings.pem("idp-certificate-authority") });
      const headers = { "content-type": "application/x-www-form-urlencoded", ...(authorization && { authorization }) };
      const payload = new URLSearchParams(form).toString();
      const { text } = await exchange(url, { ...route, method: form ? "POST" : "GET", headers }, payload);
      return jsonOf(text);
    } catch (cause) {
      throw settings.fault(`cannot refresh its id-token at ${issuer}: ${(cause as Error).message}`, cause);
    }
  }

  const metadata = await ask(`${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`);
  const endpoint = valueAt(metadata, "token_endpoint");
  if (typeof endpoint !== "string") throw settings.fault(`${issuer} names no token_endpoint`);
  const grant = { grant_type: "refresh_token", refresh_token: old.refresh };
  // Issuers take the client's secret in a header or in the form, and kubectl tries them in this order.
  let answer = await ask(endpoint, grant, `Basic ${btoa([client, secret ?? ""].map(encodeURIComponent).join(":"))}`);
  if (!valueAt(answer, "id_token")) {
    answer = await ask(endpoint, { ...grant, client_id: client, ...(secret && { client_secret: secret }) });
  }
  const id = valueAt(answer, "id_token");
  if (typeof id !== "string")
    throw settings.fault(`${issuer} gave no id-token: ${valueAt(answer, "error") ?? "no reason"}`);
  return { id, refresh: String(valueAt(answer, "refresh_token") ?? old.refresh) };
}

/** An issuer may end a refresh token once it is used, so not to save its successor would log the user out. */
function save(settings: Section, file: string, old: Tokens, fresh: Tokens): void {
  if (fresh.refresh === old.refresh) return;
  try {
    let text = readFileSync(file, "utf8");
    for (const name of ["id", "refresh"] as const) {
      const field = new RegExp(`(${name}-token["']?\\s*:\\s*["']?)([^\\s"',}]+)`, "g");
      text = text.replace(field, (whole, key, value) => (value === old[name] ? key + fresh[name] : whole));
    }
    writeFileSync(file, text);
  } catch (cause) {
    throw settings.fault(`cannot save its new refresh-token: ${(cause as Error).message}`, cause);
  }
}
