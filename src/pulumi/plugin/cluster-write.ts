import { setTimeout as sleep } from "node:timers/promises";
import type { KubeObject } from "../../api/manifest.js";
import { apply, conflictsOf, ownersOf, takeOverFields } from "../../live/apply.js";
import type { Client } from "../../live/client.js";
import { hasStatus } from "../../live/errors.js";
import { directive, withoutDirectives } from "./annotations.js";
import type { Config } from "./config.js";
import { entriesToTakeOver, sparingIgnored } from "./ownership.js";
import { idOf } from "./state.js";
import type { Operation, Write } from "./target.js";

interface Session extends Operation {
  readonly client: Client;
  /** The object's URL path. */
  readonly path: string;
  readonly config: Config;
  readonly dryRun: boolean;
}

/** The write cannot be made now. It is no failure of a preview, since an earlier step of the update may clear the way. */
export class NotYetError extends Error {
  override readonly name = "NotYetError";
  readonly worthAWarning: boolean;

  constructor(message: string, { worthAWarning = false } = {}) {
    super(message);
    this.worthAWarning = worthAWarning;
  }
}

const RETRIES = 5;

export function describe(object: KubeObject): string {
  return `${object.kind} "${idOf(object)}"`;
}

/** Creates or updates by server-side apply. Undefined only from a dry run that could not tell. */
export async function writeObject(session: Session, write: Write): Promise<KubeObject | undefined> {
  for (let retries = 0; ; retries++) {
    try {
      return await tryWrite(session, write, retries > 0);
    } catch (error) {
      if (conflictsOf(error).length > 0) throw conflictError(write.inputs, error);
      // A 404 is a namespace that another resource may be creating; a 409, a change since the object was read.
      if (session.dryRun && hasStatus(error, 404)) throw new NotYetError(error.message);
      if (retries === RETRIES || !(hasStatus(error, 404) || hasStatus(error, 409))) throw error;
      await sleep(200 * 2 ** retries, undefined, { signal: session.signal });
    }
  }
}

async function tryWrite(session: Session, write: Write, again: boolean): Promise<KubeObject | undefined> {
  const { type, client, path, config, dryRun } = session;
  const { inputs, fieldManager, previous } = write;
  const options = {
    fieldManager,
    dryRun,
    force: config.enablePatchForce || directive(inputs, "patchForce") === "true",
  };

  const live = await client.find(path);
  if (!live) {
    if (type.patch) throw new NotYetError(`${describe(inputs)} does not exist, and a Patch never creates its object`);
    // A create ignores the version and no object has it, so an object that has appeared meanwhile is a 409.
    return apply(client, path, { ...inputs, metadata: { ...inputs.metadata, resourceVersion: "1" } }, options);
  }

  const isOurs = previous || (again && ownersOf(live).some(({ manager }) => manager === fieldManager));
  if (!type.patch && !isOurs && !config.upsertExistingObjects) {
    const advice = `adopt it with the option { import: "${idOf(inputs)}" }, or set upsertExistingObjects on the provider`;
    throw new NotYetError(`${describe(inputs)} already exists; ${advice}`, { worthAWarning: true });
  }

  const formerManager = previous?.fieldManager;
  const entries = entriesToTakeOver(type, live, {
    fieldManager,
    formerManager,
    imported: !!previous && !formerManager,
  });
  if (entries.length > 0) {
    // Until they are taken over, a dry run would report conflicts that the real apply will not have.
    if (dryRun) return undefined;
    await takeOverFields(client, path, live, fieldManager, entries);
  }

  const body = sparingIgnored(inputs, live, write.ignoreChanges, fieldManager);
  // The uid keeps a Patch from creating its object. Its directives stay out, or two Patches would conflict over them.
  const { name, namespace, annotations } = body.metadata;
  const patchOnly = type.patch && { uid: live.metadata.uid, annotations: withoutDirectives(annotations) };
  const metadata = {
    ...body.metadata,
    name: name ?? live.metadata.name,
    namespace,
    resourceVersion: undefined,
    managedFields: undefined,
  };
  return apply(client, path, { ...body, metadata: { ...metadata, ...patchOnly } }, options);
}

function conflictError(inputs: KubeObject, cause: unknown): Error {
  const lines = conflictsOf(cause).map(({ field, owner }) => `  ${field} is owned by ${owner}`);
  const advice = 'To take them, set the annotation pulumi.com/patchForce to "true". To leave them, use ignoreChanges.';
  return new Error([`conflict with other managers of ${describe(inputs)}:`, ...lines, advice].join("\n"), { cause });
}
