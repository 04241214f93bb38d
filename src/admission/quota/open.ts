import type { KubeObject, Manifest } from "../../api/manifest.js";
import type { Holdings } from "../../cluster/holdings.js";
import { admit } from "../admit.js";
import type { Server } from "../request-review.js";
import { Ledger } from "./ledger.js";

const NOWHERE = { source: undefined, locate: () => undefined };

/** A run's server, with its ledger. `before` is the cluster without the run's input, and `earlier` what that replaces. */
export function withLedger(
  bare: Omit<Server, "billing">,
  before: Holdings,
  { earlier = [], pruned = [] }: Readonly<Partial<Record<"earlier" | "pruned", readonly Manifest[]>>>,
): Server {
  // A quota's earlier manifest would hide the status that the cluster has for it.
  const existing = () =>
    before.with(
      "given",
      earlier.filter(({ kind }) => kind !== "ResourceQuota"),
    );
  const isPruned = ({ kind, metadata: { namespace, name } }: KubeObject): boolean =>
    pruned.some(
      (each) =>
        each.kind === kind &&
        each.metadata?.name === name &&
        (each.metadata?.namespace || bare.namespace) === namespace,
    );
  const ledger = new Ledger(bare.store, { before, existing, isPruned }, (object, userInfo) => {
    const plugins = bare.plugins.map(({ name, mutate }) => ({ name, mutate }));
    const aside = { ...server, plugins, observer: undefined, matched: new Set<never>() };
    return admit(aside, { object, userInfo }, NOWHERE, false).review?.object;
  });
  const server: Server = { ...bare, billing: { ledger, as: "question" } };
  return server;
}
