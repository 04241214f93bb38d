import { setTimeout as sleep } from "node:timers/promises";
import { isObject, type JsonObject, valueAt } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { NoKubeconfigError } from "../../live/errors.js";
import { type Connection, loadConnection } from "../../live/kubeconfig.js";
import type { ResourceType } from "../resource-type.js";
import { type Steps, UNKNOWN, unknownPaths } from "../unknowns.js";
import { directive } from "./annotations.js";
import { clusterTarget } from "./cluster-target.js";
import { describe } from "./cluster-write.js";
import type { Config } from "./config.js";
import { inputsAfterDrift } from "./drift.js";
import { type Failure, NotReadyError } from "./failure.js";
import { folderTarget } from "./folder-target.js";
import { completeInputs, inputFailures, type Naming } from "./inputs.js";
import { kindOf } from "./kinds.js";
import { fieldManagerFor } from "./ownership.js";
import { previewChecks } from "./preview-checks.js";
import { conceal, reveal, secretPaths } from "./secrets.js";
import { idOf, inputsOf, parseId, readState, writeState } from "./state.js";
import type { Operation, Write } from "./target.js";
import { parseWaitFor } from "./wait-for.js";

/** What the engine has on record for a resource. Like all properties here, with secrets wrapped. */
export interface Recorded {
  readonly inputs: JsonObject;
  readonly outputs: JsonObject;
}

export interface WriteRequest {
  readonly inputs: JsonObject;
  readonly preview: boolean;
  /** Present on an update. */
  readonly recorded?: Recorded;
  readonly ignoreChanges?: readonly string[];
}

/** A resource's life, free of gRPC. */
export interface Provider {
  check(
    type: ResourceType,
    given: JsonObject,
    previous: JsonObject,
    naming: Naming,
  ): Promise<{ inputs: JsonObject; failures: Failure[] }>;
  write(operation: Operation, request: WriteRequest): Promise<{ id: string; outputs: JsonObject }>;
  /** Serves refresh, import and `get`. Undefined if the object is gone. */
  read(operation: Operation, id: string, recorded: Recorded): Promise<(Recorded & { id: string }) | undefined>;
  delete(operation: Operation, recorded: Recorded): Promise<void>;
}

const POLL_MS = 500;

export function createProvider(config: Config): Provider {
  let connection: Promise<Connection> | undefined;
  const connect = () => (connection ??= loadConnection(config));
  const folder = config.renderYamlToDirectory;
  const target = folder ? folderTarget(folder) : clusterTarget(config, connect);

  // A resource's outputs are the whole object, so they must also hide what its Patches keep secret, and the reverse.
  const secretsByObject = new Map<string, Steps[]>();
  function secretsOf(type: ResourceType, object: KubeObject, ...sources: JsonObject[]): Steps[] {
    const key = `${type.kind} ${idOf(object)}`;
    secretsByObject.set(key, [...(secretsByObject.get(key) ?? []), ...sources.flatMap(secretPaths)]);
    return secretsByObject.get(key) ?? [];
  }

  async function defaultNamespace(previous: JsonObject): Promise<string> {
    try {
      return config.namespace ?? (folder ? undefined : (await connect()).namespace) ?? "default";
    } catch (error) {
      if (!(error instanceof NoKubeconfigError)) throw error;
      // A preview without a cluster must not plan a move on a guess.
      return String(valueAt(previous, "metadata", "namespace") ?? "default");
    }
  }

  async function awaitReady(
    operation: Operation,
    inputs: KubeObject,
    written: KubeObject,
    stateOf: (object: KubeObject) => JsonObject,
  ): Promise<KubeObject> {
    const wanted = folder || directive(inputs, "skipAwait") === "true" ? undefined : directive(inputs, "waitFor");
    const isReady = wanted && parseWaitFor(wanted);
    let object = written;
    try {
      while (isReady && !isReady(object)) {
        await sleep(POLL_MS, undefined, { signal: operation.signal });
        object = (await target.read(operation, object)) ?? object;
      }
      return object;
    } catch (error) {
      const cause = operation.signal.aborted ? "" : `: ${(error as Error).message}`;
      throw new NotReadyError(
        `gave up waiting for ${wanted} on ${describe(object)}${cause}`,
        idOf(object),
        stateOf(object),
      );
    }
  }

  return {
    async check(type, given, previous, naming) {
      const before = reveal(previous);
      const inputs = await completeInputs(type, reveal(given), before, naming, () => defaultNamespace(before));
      const failures = inputFailures(type, inputs);
      if (failures.length === 0 && !config.skipChecks) failures.push(...previewChecks(type, inputs));
      if (isObject(inputs.metadata)) secretsOf(type, inputs as KubeObject, given);
      return { inputs: keepSecrets(inputs, given), failures };
    },

    async write(operation, { inputs: given, preview, recorded, ignoreChanges = [] }) {
      const { type } = operation;
      const inputs = reveal(given) as KubeObject;
      const previous = recorded && readState(recorded.outputs);
      const wasNamed = recorded && directive(reveal(recorded.inputs), "patchFieldManager") !== undefined;
      const fieldManager = fieldManagerFor(type, inputs, wasNamed ? undefined : previous?.fieldManager);
      const request: Write = { inputs, fieldManager, previous, ignoreChanges };
      const stateOf = (object: KubeObject) => writeState({ object, fieldManager }, secretsOf(type, inputs, given));

      if (preview) {
        const foreseen = unknownPaths(inputs).length > 0 ? undefined : await target.preview(operation, request);
        return { id: "", outputs: stateOf(asPreviewed(type, foreseen ?? inputs, previous?.object)) };
      }
      if (folder && secretPaths(given).length > 0)
        operation.warn(`its secrets are written under ${folder} in plain text`);
      const written = await target.write(operation, request);
      return { id: idOf(written), outputs: stateOf(await awaitReady(operation, inputs, written, stateOf)) };
    },

    async read(operation, id, recorded) {
      const { type } = operation;
      const { object, fieldManager } = readState(recorded.outputs);
      const { name, namespace: named } = parseId(id);
      if (name === "")
        throw new Error(`"${id}" is not an ID; write namespace/name, or the name of a cluster-wide object`);
      const namespace = type.namespaced ? (named ?? (await defaultNamespace({}))) : undefined;
      const known = { ...object, metadata: { ...object.metadata, name, namespace } };
      secretsOf(type, known, recorded.inputs, recorded.outputs);
      const live = await target.read(operation, known);
      if (!live) return undefined;

      const stated = reveal(recorded.inputs);
      const importing = stated.kind === undefined;
      const inputs = importing ? inputsOf(live) : inputsAfterDrift(kindOf(type).schema, stated, object, live);
      const secrets = secretsOf(type, known);
      return {
        id: idOf(live),
        inputs: importing ? conceal(inputs, secrets) : keepSecrets(inputs, recorded.inputs),
        outputs: writeState({ object: live, fieldManager }, secrets),
      };
    },

    delete: (operation, { inputs, outputs }) =>
      target.delete(operation, readState(outputs), reveal(inputs) as KubeObject),
  };
}

function keepSecrets(plain: JsonObject, source: JsonObject): JsonObject {
  return conceal(plain, secretPaths(source));
}

/** What the server generates in a dry run is thrown away, so dependants must not take it for known. */
function asPreviewed(type: ResourceType, object: KubeObject, stored: KubeObject | undefined): KubeObject {
  const status = type.hasStatus ? UNKNOWN : undefined;
  if (!isObject(object.metadata)) return { ...object, status };
  const { uid = UNKNOWN, creationTimestamp = UNKNOWN } = stored?.metadata ?? {};
  const metadata = { ...object.metadata, uid, creationTimestamp, resourceVersion: UNKNOWN, managedFields: undefined };
  return { ...object, metadata, status };
}
