import type { KubeObject } from "../../api/manifest.js";
import type { InputError } from "../../api/result.js";
import type { Holdings } from "../../cluster/holdings.js";
import { locate } from "../../manifest/source.js";
import { gatekeeper } from "./gatekeeper/gatekeeper.js";
import { kyverno } from "./kyverno/kyverno.js";
import type { EngineState, Installation, PolicyEngine } from "./policy-engine.js";
import { Misfit } from "./shape.js";

/** In the order of their webhook configurations' names, which is the server's. */
export const ENGINES: readonly PolicyEngine[] = [gatekeeper, kyverno];

export interface OtherEngines {
  /** By the engine's name. */
  readonly installations: ReadonlyMap<string, Installation>;
  /** Their objects that could not be read. */
  readonly errors: readonly InputError[];
}

export function loadEngines(holdings: Holdings, namespace: string): OtherEngines {
  const errors: InputError[] = [];

  function each<Made>(groupKinds: readonly string[], read: (object: KubeObject) => Made | readonly Made[]): Made[] {
    return groupKinds.flatMap((groupKind) => {
      errors.push(...holdings.table(groupKind).errors);
      return holdings.list(groupKind).flatMap((object) => {
        try {
          return read(object);
        } catch (error) {
          if (!(error instanceof Misfit)) throw error;
          const source = locate(holdings.manifestOf(object) ?? object, error.path);
          errors.push({ message: `${object.kind} "${object.metadata.name}": ${error.message}`, source });
          return [];
        }
      });
    });
  }

  const state: EngineState = { holdings, namespace, each };
  const installations = new Map<string, Installation>();
  for (const engine of ENGINES) {
    const installation = engine.load(state);
    if (installation) installations.set(engine.name, installation);
  }
  return { installations, errors };
}
