import { setTimeout as sleep } from "node:timers/promises";
import type { KubeObject } from "../../api/manifest.js";
import { apply } from "../../live/apply.js";
import { type Client, createClient } from "../../live/client.js";
import { createDiscovery, pathOf, type ServedResource } from "../../live/discovery.js";
import { hasStatus, UnreachableError } from "../../live/errors.js";
import { type Connection, NoKubeconfigError } from "../../live/kubeconfig.js";
import { directive } from "./annotations.js";
import { describe, NotYetError, writeObject } from "./cluster-write.js";
import type { Config } from "./config.js";
import { successorOf } from "./ownership.js";
import type { Operation, Target, Write } from "./target.js";

const POLL_MS = 250;

export function clusterTarget(config: Config, connect: () => Promise<Connection>): Target {
  const discovery = createDiscovery();

  /** The kind in the resource's own version or, failing that, in any that the server has. */
  async function reach({ type, signal, warn }: Operation): Promise<{ client: Client; served?: ServedResource }> {
    const client = createClient(await connect(), { signal, onWarning: warn });
    for (const apiVersion of [type.apiVersion, ...type.apiVersions]) {
      const served = await discovery.find(client, apiVersion, type.kind);
      if (served) return { client, served };
    }
    return { client };
  }

  async function write(operation: Operation, request: Write, dryRun: boolean): Promise<KubeObject | undefined> {
    const { client, served } = await reach(operation);
    const { kind, apiVersion } = operation.type;
    if (served?.apiVersion !== apiVersion) {
      const other = served ? `use ${served.apiVersion}` : "it serves no other version either";
      throw new NotYetError(`${client.server} does not serve ${kind} in ${apiVersion}; ${other}`, {
        worthAWarning: true,
      });
    }
    return writeObject(
      { ...operation, client, path: pathOf(served, request.inputs.metadata), config, dryRun },
      request,
    );
  }

  return {
    async preview(operation, request) {
      try {
        return await write(operation, request, true);
      } catch (error) {
        if (!leavesPreviewOpen(error)) throw error;
        if (!(error instanceof NotYetError) || error.worthAWarning)
          operation.warn(`no server dry run: ${error.message}`);
        return undefined;
      }
    },

    write: async (operation, request) => (await write(operation, request, false)) as KubeObject,

    async read(operation, known) {
      const { client, served } = await reach(operation);
      return served && client.find<KubeObject>(pathOf(served, known.metadata));
    },

    async delete(operation, { object, fieldManager }, inputs) {
      const { client, served } = await reach(operation);
      const path = served && pathOf(served, object.metadata);
      const live = path && (await client.find<KubeObject>(path));
      if (!path || !live) return;
      const successor = successorOf(live, fieldManager);
      if (operation.type.patch) await releaseFields(client, path, live, fieldManager);
      else if (successor)
        operation.warn(`${describe(live)} stays, since another resource (${successor}) has taken it over`);
      else await deleteAndWait(client, path, live, inputs, operation.signal);
    },
  };
}

/** A preview can go on without a cluster, without the right to write, and before what the same update creates. */
function leavesPreviewOpen(error: unknown): error is Error {
  return (
    error instanceof NotYetError ||
    error instanceof NoKubeconfigError ||
    error instanceof UnreachableError ||
    (hasStatus(error, 403) && / cannot (get|patch|create) (resource|path) /.test(error.message))
  );
}

async function releaseFields(
  client: Client,
  path: string,
  live: KubeObject,
  fieldManager: string | undefined,
): Promise<void> {
  if (fieldManager === undefined) return;
  // With the uid, this cannot bring back an object that has just been deleted.
  const { name, namespace, uid } = live.metadata;
  const identity = { apiVersion: live.apiVersion, kind: live.kind, metadata: { name, namespace, uid } };
  try {
    await apply(client, path, identity, { fieldManager });
  } catch (error) {
    if (hasStatus(error, 409) && (await client.find<KubeObject>(path))?.metadata.uid !== uid) return;
    if (!hasStatus(error, 422)) throw error;
    const advice = "Have another resource set those fields first, or keep them with the retainOnDelete option";
    throw new Error(`${describe(live)} cannot do without this Patch's fields: ${error.message}\n${advice}.`, {
      cause: error,
    });
  }
}

async function deleteAndWait(
  client: Client,
  path: string,
  live: KubeObject,
  inputs: KubeObject,
  signal: AbortSignal,
): Promise<void> {
  // These kinds own nothing, and a foreground delete never ends where no garbage collector runs.
  const policy = directive(inputs, "deletionPropagationPolicy")?.toLowerCase() ?? "background";
  const propagationPolicy = policy.replace(/^./, (letter) => letter.toUpperCase());
  try {
    await client.send({ method: "DELETE", path, body: { propagationPolicy }, repeatable: true });
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
  }
  if (directive(inputs, "skipAwait") === "true") return;

  let left: KubeObject | undefined = live;
  try {
    while ((left = await client.find<KubeObject>(path)) && left.metadata.uid === live.metadata.uid) {
      await sleep(POLL_MS, undefined, { signal });
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    const finalizers = left?.metadata.finalizers?.join(", ") ?? "none";
    throw new Error(`gave up waiting for ${describe(live)} to go; its finalizers: ${finalizers}`, { cause: error });
  }
}
