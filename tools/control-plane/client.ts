import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import { type JsonObject, stringifyJson } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import { waitFor } from "./wait.js";

export interface CallOptions {
  /** Sent as JSON; a string is sent as it is. */
  body?: unknown;
  /** `application/json` by default, and a merge patch for PATCH. */
  contentType?: string;
  /** The user to impersonate. */
  as?: { username: string; groups?: string[] };
  headers?: Record<string, string>;
}

export interface Reply<Body = JsonObject> {
  code: number;
  ok: boolean;
  /** The JSON of the reply; `{}` if it is anything else. */
  body: Body;
  /** The reply as it came, for where an int64 must stay exact. */
  text: string;
  /** Why the call failed; empty if it did not. */
  message: string;
  warnings: string[];
}

/** Where an object lives. `collection` and `item` are URL paths. */
export interface Location {
  resource: string;
  namespace?: string;
  collection: string;
  item: string;
}

export interface Client {
  /** One HTTP call as the admin. A refusal is a reply like any other. */
  call<Body = JsonObject>(method: string, path: string, options?: CallOptions): Promise<Reply<Body>>;
  /** As `call`, but gives the body, and throws on a refusal. */
  demand<Body = KubeObject>(method: string, path: string, options?: CallOptions): Promise<Body>;
  /** Waits a little for a kind that a new CRD adds. */
  locate(object: Manifest): Promise<Location>;
  create(object: Manifest): Promise<KubeObject>;
  /** Server-side apply, with force. */
  apply(object: Manifest): Promise<KubeObject>;
  get<Body = KubeObject>(object: Manifest): Promise<Body>;
}

interface ApiResource {
  name: string;
  kind: string;
  namespaced: boolean;
}

function warningText(header: string): string {
  const quoted = Buffer.from(header, "latin1").toString();
  return quoted.slice(quoted.indexOf('"') + 1, -1).replace(/\\(.)/g, "$1");
}

async function readReply<Body>(response: IncomingMessage): Promise<Reply<Body>> {
  const code = response.statusCode ?? 0;
  const content = await text(response);
  const body = content.startsWith("{") ? JSON.parse(content) : {};
  const ok = code < 300;
  const warnings = (response.headersDistinct.warning ?? []).map(warningText);
  return { code, ok, body, text: content, message: ok ? "" : (body.message ?? content), warnings };
}

export function createClient(url: string, token: string, ca: Buffer): Client & { close(): void } {
  const agent = new Agent({ ca, keepAlive: true, maxSockets: 32 });
  const resourcesByRoot = new Map<string, ApiResource[]>();

  async function call<Body>(method: string, path: string, options: CallOptions = {}): Promise<Reply<Body>> {
    const { body = "", as } = options;
    const payload = typeof body === "string" ? body : stringifyJson(body);
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": options.contentType ?? (method === "PATCH" ? "application/merge-patch+json" : "application/json"),
      "content-length": Buffer.byteLength(payload),
      ...(as && { "impersonate-user": as.username }),
      ...(as?.groups && { "impersonate-group": as.groups }),
      ...options.headers,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url + path, { agent, method, headers }, resolve)
        .on("error", reject)
        .end(payload);
    });
    return readReply(response);
  }

  async function demand<Body>(method: string, path: string, options?: CallOptions): Promise<Body> {
    const reply = await call<Body>(method, path, options);
    if (!reply.ok) throw new Error(`${method} ${path}: ${reply.code} ${reply.message}`);
    return reply.body;
  }

  async function locate({ apiVersion, kind, metadata }: Manifest): Promise<Location> {
    const root = apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
    const known = () => resourcesByRoot.get(root)?.find((each) => each.kind === kind && !each.name.includes("/"));
    const discover = async () => {
      resourcesByRoot.set(root, (await call<{ resources?: ApiResource[] }>("GET", root)).body.resources ?? []);
      return known();
    };
    const { name, namespaced } = known() ?? (await waitFor(`${kind} in ${apiVersion}`, discover, { seconds: 15 }));
    const namespace = namespaced ? metadata?.namespace || "default" : undefined;
    const collection = `${root}${namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ""}/${name}`;
    return { resource: name, namespace, collection, item: `${collection}/${encodeURIComponent(metadata?.name ?? "")}` };
  }

  return {
    call,
    demand,
    locate,
    create: async (body) => demand("POST", `${(await locate(body)).collection}?fieldValidation=Strict`, { body }),
    apply: async (body) =>
      demand("PATCH", `${(await locate(body)).item}?fieldManager=control-plane&force=true`, {
        body,
        contentType: "application/apply-patch+yaml",
      }),
    get: async (object) => demand("GET", (await locate(object)).item),
    close: () => agent.destroy(),
  };
}
