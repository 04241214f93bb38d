import { setTimeout as sleep } from "node:timers/promises";
import type { KubeObject } from "../../api/manifest.js";
import { apply } from "../../live/apply.js";
import { type Client, createClient } from "../../live/client.js";
import { findResource, pathOf, releaseOf } from "../../live/discovery.js";
import { hasStatus, isGone, NoKubeconfigError, UnreachableError } from "../../live/errors.js";
import type { Connection } from "../../live/kubeconfig.js";
import type { ServedResource } from "../../run/remote/cluster-api.js";
import { directive } from "./annotations.js";
import { describe, NotYetError, writeObject } from "./cluster-write.js";
import type { Config } from "./config.js";
import { isRemovedFrom } from "./kinds.js";
import { successorOf } from "./ownership.js";
import { idOf } from "./state.js";
import type { Operation, Target, Write } from "./target.js";

interface Found {
  readonly client: Client;
  readonly path: string;
  readonly live: KubeObject;
}

const POLL_MS = 250;

export function clusterTarget(config: Config, connect: () => Promise<Connection>): Target {
  const found = new Map<string, ServedResource>();

  /** The kind in the resource's own version or, failing that, in any that the server has. */
  async function reach({ type, signal, warn }: Operation): Promise<{ client: Client; served?: ServedResource }> {
    const client = createClient(await connect(), { signal, onWarning: warn });
    const key = `${type.apiVersion} ${type.kind}`;
    const served = found.get(key) ?? (await findResource(client, type.apiVersion, type.kind));
    if (served) found.set(key, served);
    return { client, served };
  }

  /** Undefined if the object is gone. The engine then forgets it, so anything short of proof is an error. */
  async function lookUp(operation: Operation, known: KubeObject): Promise<Found | undefined> {
    const { client, served } = await reach(operation);
    if (served) {
      const path = pathOf(served, known.metadata);
      const live = await client.find(path);
      return live && { client, path, live };
    }
    const { kind } = operation.type;
    if (isRemovedFrom(await releaseOf(client), operation.type)) return undefined;
    throw new Error(
      `${client.server} serves no version of ${kind}, so it cannot say whether "${idOf(known)}" exists. ` +
        "An object outlives the switching off of its API: switch that on, or forget the resource with `pulumi state delete`.",
    );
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

    read: async (operation, known) => (await lookUp(operation, known))?.live,

    async delete(operation, { object, fieldManager }, inputs) {
      const existing = await lookUp(operation, object);
      if (!existing) return;
      const { client, path, live } = existing;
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
    hasStatus(error, 404) ||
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
    if (hasStatus(error, 409) && (await client.find(path))?.metadata.uid !== uid) return;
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
    if (!isGone(error, path)) throw error;
  }
  if (directive(inputs, "skipAwait") === "true") return;

  let left: KubeObject | undefined = live;
  try {
    while ((left = await client.find(path)) && left.metadata.uid === live.metadata.uid) {
      await sleep(POLL_MS, undefined, { signal });
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    const finalizers = left?.metadata.finalizers?.join(", ") ?? "none";
    throw new Error(`gave up waiting for ${describe(live)} to go; its finalizers: ${finalizers}`, { cause: error });
  }
}
