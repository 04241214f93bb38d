import { type IncomingMessage, request as requestHttp } from "node:http";
import { request as requestHttps, type RequestOptions } from "node:https";
import { buffer } from "node:stream/consumers";
import { TLSSocket } from "node:tls";
import { gunzipSync } from "node:zlib";
import { UnreachableError } from "../errors.js";

export interface Reply {
  readonly code: number;
  readonly text: string;
  readonly headers: IncomingMessage["headersDistinct"];
}

export interface Limits {
  /** For the whole exchange. */
  readonly timeoutMs?: number;
  /** For opening a socket, through any proxy and with its TLS handshake. */
  readonly connectTimeoutMs?: number;
  readonly signal?: AbortSignal;
}

/** One request and its whole reply. Throws `UnreachableError` on silence, and the system's error on a failure. */
export function exchange(url: URL, options: RequestOptions, payload: string, limits: Limits = {}): Promise<Reply> {
  const { timeoutMs = 60_000, connectTimeoutMs = 10_000, signal } = limits;
  const cleanUps: (() => void)[] = [];
  return new Promise<Reply>((resolve, reject) => {
    signal?.throwIfAborted();
    const headers = { ...options.headers, "user-agent": "kadmit", "content-length": Buffer.byteLength(payload) };
    const request = (url.protocol === "http:" ? requestHttp : requestHttps)(url, { ...options, headers });

    // A request that still waits for a proxy's socket reports nothing when it is destroyed.
    function fail(error: unknown): void {
      reject(error);
      request.destroy();
    }
    function failAfter(ms: number, problem: string): () => void {
      const timer = setTimeout(() => fail(new UnreachableError(`${url.origin} ${problem} within ${ms / 1000} s`)), ms);
      const cancel = () => clearTimeout(timer);
      cleanUps.push(cancel);
      return cancel;
    }
    const abort = () => fail(signal?.reason);
    signal?.addEventListener("abort", abort);
    cleanUps.push(() => signal?.removeEventListener("abort", abort));
    failAfter(timeoutMs, "did not answer");
    const connected = failAfter(connectTimeoutMs, "did not complete a connection");

    request.on("socket", (socket) => {
      if (socket instanceof TLSSocket && !socket.getPeerFinished()) socket.once("secureConnect", connected);
      else if (socket.connecting) socket.once("connect", connected);
      else connected();
    });
    request.on("response", (response) => {
      connected();
      replyOf(response).then(resolve, reject);
    });
    request.on("error", reject).end(payload);
  }).finally(() => cleanUps.forEach((cleanUp) => cleanUp()));
}

async function replyOf(response: IncomingMessage): Promise<Reply> {
  const bytes = await buffer(response);
  const text = (response.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes).toString();
  return { code: response.statusCode ?? 0, text, headers: response.headersDistinct };
}
