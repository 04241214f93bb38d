// Asks the real servers of one release what they serve.
import type { JsonObject } from "../../src/api/json.js";
import type { KindDefinition } from "../../src/schema/built-in/definition.js";
import { type PublishedApi, readPublishedApi } from "../../src/schema/built-in/openapi.js";
import { type Server, startServer } from "../control-plane/index.js";
import { kubernetesProgram } from "../control-plane/programs.js";
import type { Shapes } from "./data.js";
import { structsOf } from "./structs.js";

export interface Observation extends Shapes {
  readonly api: PublishedApi;
  /** By `apiVersion kind`, for every kind that has a resource. */
  readonly onByDefault: ReadonlyMap<string, boolean>;
}

const EVERYTHING_ON = ["--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true"];

export async function openApiDocuments(server: Server): Promise<JsonObject[]> {
  const { paths } = await server.demand<{ paths: JsonObject }>("GET", "/openapi/v3");
  const versions = Object.keys(paths).filter((path) => /^api(\/v1|s\/.+\/.+)$/.test(path));
  return Promise.all(versions.sort().map((path) => server.demand<JsonObject>("GET", `/openapi/v3/${path}`)));
}

async function withServer<T>(version: string, flags: string[], ask: (server: Server) => Promise<T>): Promise<T> {
  const server = await startServer({ version, flags, policyFeatures: false });
  try {
    return await ask(server);
  } finally {
    await server.stop();
  }
}

/** Every resource takes a list or a create, and either brings the warning. The empty body creates nothing. */
async function warningOf(server: Server, { apiVersion, resource, namespaced }: KindDefinition): Promise<string> {
  const path = `${apiVersion === "v1" ? "/api" : "/apis"}/${apiVersion}${namespaced ? "/namespaces/default" : ""}`;
  const listed = await server.call("GET", `${path}/${resource}?limit=1`);
  return (listed.ok ? listed : await server.call("POST", `${path}/${resource}?dryRun=All`)).warnings.join();
}

export async function observe(version: string): Promise<Observation> {
  const byDefault = await withServer(version, [], async (server) => readPublishedApi(await openApiDocuments(server)));
  return withServer(version, EVERYTHING_ON, async (server) => {
    const api = readPublishedApi(await openApiDocuments(server));
    const [onByDefault, warnings] = [new Map<string, boolean>(), new Map<string, string>()];
    for (const kind of api.kinds.filter(({ resource }) => resource !== "")) {
      const name = `${kind.apiVersion} ${kind.kind}`;
      onByDefault.set(
        name,
        byDefault.kinds.some((each) => `${each.apiVersion} ${each.kind}` === name),
      );
      warnings.set(name, await warningOf(server, kind));
    }
    const structs = structsOf(await kubernetesProgram("kube-apiserver", version), api);
    return { minor: server.minor, api, kinds: api.kinds, structs, onByDefault, warnings };
  });
}
