// Real kubectl, behind a relay that keeps each write: kubectl prints neither status codes nor the server's own words.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { groupBy } from "../../src/api/group-by.js";
import type { Manifest } from "../../src/api/manifest.js";
import { installFromCondaForge, type Reply, type Server } from "../control-plane/index.js";

const VERSION = "1.34.3";

export interface Run {
  /** kubectl counted it as done. */
  readonly done: boolean;
  readonly writes: readonly { method: string; reply: Reply }[];
}

export interface Kubectl {
  /** One process for all the manifests, whose names must differ. */
  run(args: readonly string[], manifests: readonly Manifest[]): Promise<Run[]>;
  close(): Promise<void>;
}

export async function startKubectl(server: Server): Promise<Kubectl> {
  const program = join(await installFromCondaForge(`kubectl-${VERSION}`, `kubernetes-client=${VERSION}`), "kubectl");
  const home = await mkdtemp(join(tmpdir(), "kadmit-kubectl-"));
  const log: { name: string | undefined; method: string; reply: Reply }[] = [];

  const relay = createServer(async (request, response) => {
    const { method = "GET", url = "", headers } = request;
    const body = await text(request);
    // To learn that a server validates fields, kubectl parses its OpenAPI once for each object. It is told not to,
    // and the relay asks for what kubectl would have.
    const path = url.replace("fieldValidation=Ignore", "fieldValidation=Strict");
    const reply = await server.call(method, path, { body, contentType: headers["content-type"] });
    const name = method === "POST" ? JSON.parse(body).metadata?.name : url.replace(/\?.*/, "").split("/").at(-1);
    if (method !== "GET") log.push({ name, method, reply });
    response.writeHead(reply.code, { "content-type": "application/json" }).end(reply.text);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const common = [
    `--server=http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    "--validate=false",
    "-o=name",
    "-f=-",
  ];

  async function run(args: readonly string[], manifests: readonly Manifest[]): Promise<Run[]> {
    if (manifests.length === 0) return [];
    const printed = await new Promise<string>((resolve, reject) => {
      const options = { env: { HOME: home }, maxBuffer: Infinity };
      execFile(program, [...args, ...common], options, (error, stdout) =>
        error && error.code !== 1 ? reject(error) : resolve(stdout),
      ).stdin?.end(manifests.map((manifest) => JSON.stringify(manifest)).join("\n"));
    });
    const done = new Set(printed.split("\n").map((line) => line.split("/")[1]));
    const writes = groupBy(log.splice(0), ({ name }) => name);
    return manifests.map(({ metadata }) => ({
      done: done.has(metadata?.name ?? ""),
      writes: writes.get(metadata?.name) ?? [],
    }));
  }

  async function close(): Promise<void> {
    await once(relay.close(), "close");
    await rm(home, { recursive: true });
  }

  return { run, close };
}
