// The quotas during one run, in which the objects that are admitted add up.
import type { ResourceQuota } from "../../api/generated/built-in.js";
import { equalJson, valueAt } from "../../api/json.js";
import { groupOf, type KubeObject, qualified } from "../../api/manifest.js";
import type { Holdings } from "../../cluster/holdings.js";
import type { Store } from "../../cluster/store.js";
import { amountsOf } from "../../kinds/shared/resource-list.js";
import { Account, type Holding, NO_HOLDING } from "./account.js";
import { type Amounts, count, excess, NOTHING, plus } from "./amounts.js";
import { Census, type Mutate } from "./census.js";
import { kindsUnder } from "./reads.js";
import { isJob, LASTING_WORKLOADS, replicasOf } from "./workloads.js";

/** How a request stands to the quotas. */
export interface Billing {
  readonly ledger: Ledger;
  /** A `question` is answered and forgotten. A `change` is part of one rollout with the others. What is `held` is counted already. */
  readonly as: "question" | "change" | "held";
  /** For a workload's Pod. */
  readonly workload?: {
    readonly object: KubeObject;
    readonly stored: KubeObject | undefined;
    readonly isAdmitted: boolean;
  };
}

/** The cluster before the run. */
interface Past {
  readonly before: Holdings;
  /** With the earlier forms of the input. It is not asked for unless there is a quota. */
  existing(): Holdings;
  /** It is deleted, if the input lacks it. */
  isPruned(object: KubeObject): boolean;
}

/** An object itself, or the replicas of a workload. */
type Part = "object" | "replicas";

const keyOf = ({ apiVersion, kind, metadata }: KubeObject, part: Part): string =>
  `${part} ${qualified(kind, groupOf(apiVersion))} ${metadata.namespace} ${metadata.name}`;

const scopesOf = ({ spec }: ResourceQuota) => [spec.scopes ?? null, spec.scopeSelector ?? null];

export class Ledger {
  private readonly accounts = new Map<string, Account[]>();
  private readonly changed = new Map<string, Holding>();
  /** What each workload that is yet to come will give back. */
  private readonly promised = new Map<string, Map<Account, Amounts>>();
  private ownCensus: Census | undefined;

  constructor(
    private readonly store: Store,
    private readonly past: Past,
    private readonly mutate: Mutate,
  ) {}

  get census(): Census {
    return (this.ownCensus ??= new Census(this.past.existing(), this.mutate));
  }

  accountsIn(namespace: string): readonly Account[] {
    let accounts = this.accounts.get(namespace);
    if (accounts) return accounts;
    accounts = this.store.list<ResourceQuota>("ResourceQuota", namespace).map((quota) => this.open(quota, namespace));
    this.accounts.set(namespace, accounts);
    this.releasePruned(namespace);
    this.expectShrinking(namespace, accounts);
    return accounts;
  }

  /** What is counted so far under this object's name. */
  held(object: KubeObject, part: Part, stored?: KubeObject): Holding {
    const { census } = this;
    const changed = this.changed.get(keyOf(object, part));
    const earlier = changed ? undefined : (census.namesakeOf(object) ?? stored);
    if (!earlier) return changed ?? NO_HOLDING;
    return part === "object" ? census.holdingOf(earlier) : isJob(earlier) ? NO_HOLDING : census.replicasOf(earlier);
  }

  /** Takes back the room that was expected of a workload, now that it is here. */
  reach(workload: KubeObject): void {
    const key = keyOf(workload, "replicas");
    for (const [account, room] of this.promised.get(key) ?? []) account.used = plus(account.used, room);
    this.promised.delete(key);
  }

  replace(object: KubeObject, part: Part, before: Holding, after: Holding): void {
    for (const account of this.accountsIn(object.metadata.namespace ?? ""))
      account.used = account.usedWith(after, before);
    if (!object.metadata.generateName) this.changed.set(keyOf(object, part), after);
  }

  /** A quota that the run brings or changes gets its status from the controller, which keeps what it has counted. */
  private open(quota: ResourceQuota, namespace: string): Account {
    const { census } = this;
    const stored = census.namesakeOf(quota) as ResourceQuota | undefined;
    if (stored === quota && quota.status.hard) {
      return new Account(quota, amountsOf(quota.status.hard), amountsOf(quota.status.used), false);
    }
    const hard = amountsOf(quota.spec.hard);
    const counted = amountsOf(stored && equalJson(scopesOf(stored), scopesOf(quota)) ? stored.status.used : undefined);
    const uncounted = [...hard.keys()].filter((limit) => !counted.has(limit));
    const account = new Account(
      quota,
      hard,
      new Map(uncounted.map((limit) => [limit, count(0)])),
      uncounted.length > 0,
    );
    const kinds = kindsUnder(uncounted, this.store.holdings.held);
    for (const holding of census.count(namespace, kinds)) account.used = account.usedWith(holding, NO_HOLDING);
    if (kinds.has("ServiceAccount") && !census.existing.get("ServiceAccount", namespace, "default")) {
      account.used = account.usedWith(
        { each: census.chargeOf(this.store.get("ServiceAccount", namespace, "default")), times: 1 },
        NO_HOLDING,
      );
    }
    account.used = new Map([...counted, ...account.used]);
    return account;
  }

  /** The Pods of a workload that is deleted make room for those that wait. */
  private releasePruned(namespace: string): void {
    const { census, store, past } = this;
    for (const kind of LASTING_WORKLOADS) {
      for (const earlier of census.existing.list(kind, namespace).filter(past.isPruned)) {
        const { name = "" } = earlier.metadata;
        const isInInput = store.holdings.get(kind, namespace, name) !== past.before.get(kind, namespace, name);
        if (!isInInput) this.replace(earlier, "replicas", census.replicasOf(earlier), NO_HOLDING);
      }
    }
  }

  /** Controllers try again, so the order in which workloads are applied does not matter to their Pods. */
  private expectShrinking(namespace: string, accounts: readonly Account[]): void {
    const { census, store } = this;
    for (const workload of LASTING_WORKLOADS.flatMap((kind) => store.holdings.list(kind, namespace))) {
      const earlier = census.namesakeOf(workload);
      if (earlier === undefined || earlier === workload) continue;
      const before = census.replicasOf(earlier);
      const isScaled = valueAt(store.manifestOf(workload), "spec", "replicas") !== undefined;
      const after = census.replicasOf(workload, isScaled ? replicasOf(workload) : before.times);
      const rooms = new Map<Account, Amounts>();
      for (const account of accounts) {
        const room = after.each.length > 0 ? excess(account.used, account.usedWith(after, before)) : NOTHING;
        account.used = plus(account.used, room, -1);
        rooms.set(account, room);
      }
      this.promised.set(keyOf(workload, "replicas"), rooms);
    }
  }
}
