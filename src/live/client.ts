import { type IncomingMessage, request as requestHttp } from "node:http";
import { request as requestHttps, type RequestOptions } from "node:https";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { type Json, type JsonObject, stringifyJson } from "../api/json.js";
import { parseJson } from "../manifest/parse.js";
import { ApiError, hasStatus, type StatusCause, UnreachableError } from "./errors.js";
import type { Connection } from "./kubeconfig.js";

export interface ClientOptions {
  /** The limit on each try of a request. */
  readonly timeoutMs?: number;
  /** Ends requests and the waits between tries. */
  readonly signal?: AbortSignal;
  /** Gets each of the server's warnings. */
  readonly onWarning?: (warning: string) => void;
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

/** Sends JSON as it is: the library's typed clients drop the fields that they do not know. */
export interface Client {
  readonly server: string;
  /** Throws `ApiError` on a refusal and `UnreachableError` on silence. */
  send<Body = JsonObject>(request: ApiRequest): Promise<Body>;
  /** A GET that gives undefined for a 404. */
  find<Body = JsonObject>(path: string): Promise<Body | undefined>;
}

interface Reply {
  readonly code: number;
  readonly text: string;
  readonly retryAfter?: string;
}

const DEFAULT_TIMEOUT_MS = 60_000;
const MAX_THROTTLED_RETRIES = 10;
const MAX_FAULT_RETRIES = 3;
const GATEWAY_FAULTS = new Set([502, 503, 504]);
const NEVER_SENT = new Set(["ECONNREFUSED", "EAI_AGAIN"]);
const CUT_OFF = new Set(["ECONNRESET", "EPIPE", "ETIMEDOUT"]);

export function createClient(connection: Connection, options: ClientOptions = {}): Client {
  const { server } = connection;
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal, onWarning, exactIntegers = false } = options;

  async function tryOnce(request: ApiRequest): Promise<Reply | NodeJS.ErrnoException> {
    const settings = await connection.requestOptions();
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await open(server, request, {
        ...settings,
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      const bytes = await buffer(response);
      for (const header of response.headersDistinct.warning ?? []) warningsIn(header).forEach((w) => onWarning?.(w));
      const text = (response.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes).toString();
      return { code: response.statusCode ?? 0, text, retryAfter: response.headers["retry-after"] };
    } catch (error) {
      signal?.throwIfAborted();
      if (timeout.aborted) throw new UnreachableError(`${server} did not answer within ${timeoutMs / 1000} s`);
      return error as NodeJS.ErrnoException;
    }
  }

  async function send<Body>(request: ApiRequest): Promise<Body> {
    for (let retries = 0; ; retries++) {
      const outcome = await tryOnce(request);
      const delay = retryDelayMs(outcome, request.repeatable ?? request.method === "GET", retries);
      if (delay !== undefined) await sleep(delay, undefined, { signal });
      else if (!(outcome instanceof Error)) return bodyOf(outcome, server, exactIntegers) as Body;
      else throw new UnreachableError(`cannot reach ${server}: ${outcome.message || outcome.code}`, { cause: outcome });
    }
  }

  async function find<Body>(path: string): Promise<Body | undefined> {
    try {
      return await send<Body>({ method: "GET", path });
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }

  return { server, send, find };
}

function open(server: string, request: ApiRequest, settings: RequestOptions): Promise<IncomingMessage> {
  // Joined as text, because a server's URL may have a path of its own.
  const url = new URL(server.replace(/\/+$/, "") + request.path);
  for (const [name, value] of Object.entries(request.query ?? {})) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  const payload = request.body === undefined ? "" : stringifyJson(request.body);
  const headers = {
    ...settings.headers,
    accept: "application/json",
    "accept-encoding": "gzip",
    "user-agent": "kadmit",
    "content-type": request.contentType ?? "application/json",
    "content-length": Buffer.byteLength(payload),
  };
  return new Promise((resolve, reject) => {
    (url.protocol === "http:" ? requestHttp : requestHttps)(
      url,
      { ...settings, method: request.method, headers },
      resolve,
    )
      .on("error", reject)
      .end(payload);
  });
}

/** How long to wait before trying again; undefined if the outcome is final. */
function retryDelayMs(
  outcome: Reply | NodeJS.ErrnoException,
  repeatable: boolean,
  retries: number,
): number | undefined {
  const backOff = Math.min(200 * 2 ** retries, 5000);
  if (outcome instanceof Error) {
    const safe = NEVER_SENT.has(outcome.code ?? "") || (repeatable && CUT_OFF.has(outcome.code ?? ""));
    return safe && retries < MAX_FAULT_RETRIES ? backOff : undefined;
  }
  const asked = retryAfterMs(outcome.retryAfter);
  // A throttled request was never carried out. A plain 500 is how the server refuses an apply with an unknown field.
  if (outcome.code === 429) return retries < MAX_THROTTLED_RETRIES ? (asked ?? backOff) : undefined;
  const passing = GATEWAY_FAULTS.has(outcome.code) || (outcome.code >= 500 && asked !== undefined);
  return passing && repeatable && retries < MAX_FAULT_RETRIES ? (asked ?? backOff) : undefined;
}

function retryAfterMs(header = ""): number | undefined {
  const delay = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}

function bodyOf({ code, text }: Reply, server: string, exactIntegers: boolean): unknown {
  let body: { message?: string; details?: { causes?: StatusCause[] } } | null;
  try {
    body = JSON.parse(text);
  } catch {
    throw new ApiError(code, `${server} answered ${code}, and not in JSON: ${text.trim().slice(0, 200)}`);
  }
  const exact = exactIntegers && /[:,[]-?\d{16}/.test(text) ? parseJson(text, true) : undefined;
  if (code < 300) return exact && "value" in exact ? exact.value : body;
  throw new ApiError(code, body?.message ?? `${server} answered ${code}`, body?.details?.causes);
}

/** A header holds `299 - "text"`, or several of them if a proxy has joined them. Node reads it as Latin-1. */
function warningsIn(header: string): string[] {
  const matches = Buffer.from(header, "latin1")
    .toString()
    .matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g);
  return Array.from(matches, ([, text = ""]) => text.replace(/\\(.)/g, "$1"));
}
