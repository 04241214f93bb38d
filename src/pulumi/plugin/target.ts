import type { KubeObject } from "../../api/manifest.js";
import type { ResourceType } from "../resource-type.js";
import type { State } from "./state.js";

/** One call of the engine about one resource. */
export interface Operation {
  readonly type: ResourceType;
  /** Fires when the engine cancels, or the resource's time-out passes. */
  readonly signal: AbortSignal;
  warn(message: string): void;
}

/** A create, or with `previous` an update. Values are in plain text, and none is unknown. */
export interface Write {
  readonly inputs: KubeObject;
  readonly fieldManager: string;
  readonly previous?: State;
  readonly ignoreChanges: readonly string[];
}

/** Where objects go: a cluster, or a folder. */
export interface Target {
  /** The object as a write would leave it. Undefined where that cannot be found out yet. */
  preview(operation: Operation, write: Write): Promise<KubeObject | undefined>;
  write(operation: Operation, write: Write): Promise<KubeObject>;
  /** `known` has at least a name and any namespace. Undefined if the object is gone. */
  read(operation: Operation, known: KubeObject): Promise<KubeObject | undefined>;
  delete(operation: Operation, state: State, inputs: KubeObject): Promise<void>;
}
