import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request as requestHttps } from "node:https";
import { join } from "node:path";
import type { Server } from "../../tools/control-plane/index.js";
import { folderWith } from "../cli/kadmit.js";
import { httpServer, kubeconfigOf } from "../client/mocks.js";

export interface ReverseProxy {
  readonly kubeconfig: string;
  /** Where requests go. */
  server: Server;
  /** An answer to give in the server's place. */
  intercept?(request: IncomingMessage): [code: number, body: string] | undefined | false;
}

/** Plain HTTP in front of a server, as `kubectl proxy` gives. It lasts as long as the test. */
export async function reverseProxy(server: Server): Promise<ReverseProxy> {
  const { port } = await httpServer((request, response) => {
    const own = proxy.intercept?.(request);
    if (own) return void response.writeHead(own[0]).end(own[1]);
    const { url, token, caFile } = proxy.server;
    const headers = { ...request.headers, authorization: `Bearer ${token}` };
    const options = { method: request.method, headers, ca: readFileSync(caFile) };
    request.pipe(
      requestHttps(url + request.url, options, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
      ),
    );
  });
  const folder = folderWith({ config: JSON.stringify(kubeconfigOf({ server: `http://127.0.0.1:${port}` })) });
  const proxy: ReverseProxy = { kubeconfig: join(folder, "config"), server };
  return proxy;
}
