// Serves the built site and the user's files, on loopback. No path in a request ever reaches the file system.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { UsageError } from "../api/usage-error.js";
import { UnreadableError } from "../sources/host.js";

const LOOPBACK = "127.0.0.1";
/** A browser keeps work by port, so the same one is used whenever it is free. */
const USUAL_PORT = 7341;
const FILES = "/files.json";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

const HEADERS = {
  // The page has the same policy in itself, but that can cover neither framing nor the worker.
  "content-security-policy":
    "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; img-src 'self' data:; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** Gives the address. `workspace` is what the page opens with. */
export async function servePlayground(
  site: string,
  port: number | undefined,
  workspace: () => object,
): Promise<string> {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" });
  const assets = new Map(
    names
      .filter((name) => statSync(join(site, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(site, name))]),
  );

  function answer(request: IncomingMessage): [status: number, body: string | Buffer, type?: string] {
    const path = (request.url ?? "").replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    if (!isOwn(request, path)) return [403, "Only the playground's own page may ask this server."];
    if (request.method !== "GET" && request.method !== "HEAD") return [405, "This server only reads."];
    try {
      const body = path === FILES ? JSON.stringify(workspace()) : assets.get(path);
      return body === undefined ? [404, "Not found."] : [200, body, TYPES[extname(path)]];
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      return [500, `One of them cannot be read any more: ${error.message}. Start kadmit playground again.`];
    }
  }

  const server = createServer((request, response) => {
    const [status, body, type = "text/plain; charset=utf-8"] = answer(request);
    // The port may be forwarded from another machine.
    const isPacked = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
    response.writeHead(status, { ...HEADERS, "content-type": type, ...(isPacked && { "content-encoding": "gzip" }) });
    response.end(isPacked ? gzipSync(body) : body);
  });
  if (!(await listens(server, port ?? USUAL_PORT))) {
    if (port !== undefined) throw new UsageError(`port ${port} is in use; choose another with --port`);
    await listens(server, 0);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

/** False if the port is taken. */
async function listens(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
}

/** The host's name keeps out a page whose own name was made to lead here. Other sites may link to the page, and no more. */
function isOwn({ headers }: IncomingMessage, path: string): boolean {
  const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-dest": use } = headers;
  if (!/^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(host)) return false;
  if (origin !== undefined && origin !== `http://${host}`) return false;
  return site === "none" || site === "same-origin" || (path === "/index.html" && use === "document");
}
