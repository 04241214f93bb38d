import { groupOf, type Manifest, qualified } from "../../src/api/manifest.js";
import type { ObjectStore } from "../../src/cluster/cluster-state.js";

/** The objects as they are written, and in the order given. */
export function storeOf(objects: readonly Manifest[]): ObjectStore {
  const list = <T>(groupKind: string, namespace?: string) =>
    objects.filter(
      ({ apiVersion, kind, metadata }) =>
        qualified(kind, groupOf(apiVersion)) === groupKind &&
        (namespace === undefined || (metadata?.namespace ?? "") === namespace),
    ) as T[];
  return {
    list,
    get: <T>(groupKind: string, namespace: string, name: string) =>
      list<T & Manifest>(groupKind, namespace).find(({ metadata }) => metadata?.name === name),
  };
}
