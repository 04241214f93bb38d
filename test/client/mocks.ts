// Servers and proxies on loopback, which last as long as the test that starts them.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer as createHttpServer, request as requestHttp, type RequestListener } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { onTestFinished } from "vitest";
import { type Client, type ClientOptions, createClient } from "../../src/live/client.js";
import { loadConnection } from "../../src/live/kubeconfig.js";

export interface KeyPair {
  readonly cert: string;
  readonly key: string;
}

export interface Listener {
  readonly port: number;
  /** One for each connection that was opened. */
  readonly sockets: readonly Socket[];
}

let pairs: Record<"root" | "issuer" | "server" | "client", KeyPair> | undefined;

/** The root signs the issuer and the client, and the issuer signs the server. */
export function certificates(): NonNullable<typeof pairs> {
  if (pairs) return pairs;
  const cwd = mkdtempSync(join(tmpdir(), "kadmit-certificates-"));
  function issue(name: string, signer?: string, extra = ""): KeyPair {
    const own = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`;
    const signed = signer ? `-CA ${signer}.crt -CAkey ${signer}.key` : "";
    execFileSync("openssl", `${own} ${signed} ${extra}`.trim().split(/ +/), { cwd, stdio: "pipe" });
    const read = (end: string) => readFileSync(join(cwd, `${name}.${end}`), "utf8");
    return { cert: read("crt"), key: read("key") };
  }
  const [root, issuer] = [issue("root"), issue("issuer", "root")];
  const server = issue(
    "server",
    "issuer",
    "-addext subjectAltName=DNS:kubernetes.default.svc,IP:127.0.0.1,IP:10.96.0.1",
  );
  pairs = { root, issuer, server: { ...server, cert: server.cert + issuer.cert }, client: issue("alice", "root") };
  rmSync(cwd, { recursive: true });
  return pairs;
}

export async function listen(server: Server): Promise<Listener> {
  const sockets: Socket[] = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, sockets };
}

export function httpServer(answer: RequestListener): Promise<Listener> {
  return listen(createHttpServer(answer));
}

export function httpsServer(answer: RequestListener): Promise<Listener> {
  const { server, root } = certificates();
  return listen(createHttpsServer({ ...server, ca: root.cert, requestCert: true, rejectUnauthorized: false }, answer));
}

function tunnel(socket: Duplex, port: number): void {
  socket.pipe(connect(port, "127.0.0.1").on("error", () => socket.destroy())).pipe(socket);
}

/** Whatever host is asked for, it goes to that port on loopback. With `login`, it serves no one else. */
export function httpProxy({ secure = false, login = "" } = {}): Promise<Listener> {
  const proxy = secure ? createHttpsServer(certificates().server) : createHttpServer();
  proxy.on("connect", ({ url = "", headers }, socket: Duplex) => {
    if (login && headers["proxy-authorization"] !== `Basic ${btoa(login)}`)
      return void socket.end("HTTP/1.1 407 No\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    tunnel(socket, Number(url.split(":").at(-1)));
  });
  proxy.on("request", (request, response) => {
    const { port, pathname } = new URL(request.url ?? "");
    request.pipe(
      requestHttp({ host: "127.0.0.1", port, path: pathname, headers: request.headers }, (reply) =>
        reply.pipe(response),
      ),
    );
  });
  return listen(proxy);
}

export function socksProxy(): Promise<Listener> {
  return listen(
    createServer(async (socket) => {
      await once(socket, "data");
      socket.write(Uint8Array.of(5, 0));
      const [request] = (await once(socket, "data")) as [Buffer];
      socket.write(Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
      tunnel(socket, request.readUInt16BE(request.length - 2));
    }),
  );
}

export function kubeconfigOf(cluster: object, user: object = {}): Record<string, unknown> {
  return {
    apiVersion: "v1",
    kind: "Config",
    "current-context": "test",
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    clusters: [{ name: "test", cluster }],
    users: [{ name: "test", user }],
  };
}

export async function clientAt(server: string, options?: ClientOptions): Promise<Client> {
  return createClient(await loadConnection({ kubeconfig: JSON.stringify(kubeconfigOf({ server })) }), options);
}
