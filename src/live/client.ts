import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { isObject, type Json, type JsonObject, stringifyJson } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { parseJson } from "../manifest/parse.js";
import { ApiError, ClusterError, isGone, type Status, UnreachableError } from "./errors.js";
import type { Connection } from "./kubeconfig.js";
import { exchange, type Limits, type Reply } from "./transport/exchange.js";
import { retryDelayMs } from "./transport/retry.js";

/** The time limits are on each try of a request. The signal ends the waits between tries too. */
export interface ClientOptions extends Limits {
  /** Gets each of the server's warnings. */
  readonly onWarning?: (warning: string) => void;
  /** Called once, when an answer has been awaited for a while. */
  readonly onSlow?: (server: string) => void;
  /** An int64 that a number cannot hold is read as a bigint. */
  readonly exactIntegers?: boolean;
}

export interface ApiRequest {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  readonly path: string;
  readonly query?: Readonly<Record<string, string | undefined>>;
  readonly body?: Json;
  readonly contentType?: string;
  /** Sending it twice does no harm, so it is tried again when its fate is unknown. True of every GET. */
  readonly repeatable?: boolean;
}

/** Each call throws `ApiError` on a refusal and `UnreachableError` on silence. */
export interface Client {
  readonly server: string;
  send<Body = JsonObject>(request: ApiRequest): Promise<Body>;
  /** The object at `path`. Undefined only on the server's own word that there is none. */
  find(path: string): Promise<KubeObject | undefined>;
  /** A GET of something other than JSON. */
  text(path: string): Promise<string>;
}

/** Each request under way has a socket of its own, and a handshake costs more than a short wait. */
const AT_ONCE = 4;
const SLOW_MS = 5000;

export function createClient(connection: Connection, options: ClientOptions = {}): Client {
  const { server } = connection;
  const { signal, onWarning, exactIntegers = false } = options;
  let { onSlow } = options;
  const inTurn = pLimit(AT_ONCE);

  function reportSlow(): void {
    onSlow?.(server);
    onSlow = undefined;
  }

  async function tryOnce(request: ApiRequest, accept: string, isFirst = true): Promise<Reply | NodeJS.ErrnoException> {
    const { options: settings, discard } = await connection.authenticate();
    const headers = { ...settings.headers, accept, "content-type": request.contentType ?? "application/json" };
    const payload = request.body === undefined ? "" : stringifyJson(request.body);
    const timer = setTimeout(reportSlow, SLOW_MS);
    const outcome = await exchange(
      urlOf(server, request),
      { ...settings, method: request.method, headers },
      payload,
      options,
    )
      .catch((error: NodeJS.ErrnoException) => error)
      .finally(() => clearTimeout(timer));
    signal?.throwIfAborted();
    if (outcome instanceof ClusterError) throw outcome;
    if (outcome instanceof Error) return outcome;
    for (const warning of (outcome.headers.warning ?? []).flatMap(warningsIn)) onWarning?.(warning);
    return outcome.code === 401 && isFirst && discard() ? tryOnce(request, accept, false) : outcome;
  }

  async function demand(request: ApiRequest, accept: string): Promise<Reply> {
    for (let retries = 0; ; retries++) {
      const outcome = await inTurn(() => tryOnce(request, accept));
      const delay = retryDelayMs(outcome, request.repeatable ?? request.method === "GET", retries);
      if (delay !== undefined) await sleep(delay, undefined, { signal });
      else if (outcome instanceof Error) throw unreachable(server, outcome);
      else if (outcome.code >= 300) throw refusal(server, request, outcome);
      else return outcome;
    }
  }

  async function send<Body>(request: ApiRequest): Promise<Body> {
    const { code, text } = await demand(request, "application/json");
    const body = objectIn(text, exactIntegers);
    if (!body) throw new ApiError(code, `${server} answered ${code}, and not in JSON: ${excerpt(text)}`);
    return body as Body;
  }

  async function find(path: string): Promise<KubeObject | undefined> {
    try {
      const object = await send<Partial<KubeObject>>({ method: "GET", path });
      if (!object.metadata?.name) throw new ApiError(200, `${server} answered GET ${path} with no Kubernetes object`);
      return object as KubeObject;
    } catch (error) {
      if (isGone(error, path)) return undefined;
      throw error;
    }
  }

  return { server, send, find, text: async (path) => (await demand({ method: "GET", path }, "text/plain")).text };
}

function urlOf(server: string, { path, query = {} }: ApiRequest): URL {
  // Joined as text, because a server's URL may have a path of its own.
  const url = new URL(server + path);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  return url;
}

function objectIn(text: string, exactIntegers: boolean): JsonObject | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  const reading = parseJson(text, exactIntegers && /[:,[]-?\d{16}/.test(text));
  return "value" in reading && isObject(reading.value) ? reading.value : undefined;
}

function excerpt(text: string): string {
  return text.trim().slice(0, 200).replace(/\s+/g, " ");
}

function refusal(server: string, { method, path }: ApiRequest, { code, text }: Reply): ApiError {
  const body = objectIn(text, false);
  const status = body?.kind === "Status" ? (body as Status) : {};
  const said = typeof body?.message === "string" ? body.message : excerpt(text);
  // These name what they are about. A proxy's words do not, nor the server's for a bad login or an unknown route.
  const speaksForItself = body?.kind === "Status" && code !== 401 && (code !== 404 || status.details?.name);
  const message = speaksForItself ? said : `${server} answered ${method} ${path} with ${code}${said && `: ${said}`}`;
  return new ApiError(code, message, status);
}

function unreachable(server: string, cause: NodeJS.ErrnoException): UnreachableError {
  const isUntrusted = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/.test(cause.code ?? "");
  const advice = isUntrusted
    ? "; name its issuer in the kubeconfig's certificate-authority, or in NODE_EXTRA_CA_CERTS"
    : "";
  return new UnreachableError(`cannot reach ${server}: ${cause.message.trim() || cause.code}${advice}`, { cause });
}

/** A header holds `299 - "text"`, or several of them if a proxy has joined them. Node reads it as Latin-1. */
function warningsIn(header: string): string[] {
  const matches = Buffer.from(header, "latin1")
    .toString()
    .matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g);
  return Array.from(matches, ([, text = ""]) => text.replace(/\\(.)/g, "$1"));
}
