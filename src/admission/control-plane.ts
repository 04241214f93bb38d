import type { JsonObject } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import { remembered } from "../api/memo.js";
import { accepting } from "../api/notes/accept.js";
import { ADMIN, type UserInfo } from "../api/request.js";
import { Holdings } from "../cluster/holdings.js";
import { NOTHING_KNOWN, needsOf, type Reads } from "../cluster/needs.js";
import { pickState } from "../cluster/pick-state.js";
import type { HeadSpec } from "../cluster/snapshot/format.js";
import { gapNotes } from "../cluster/snapshot/gaps.js";
import { type Snapshot, splitSnapshot } from "../cluster/snapshot/snapshot.js";
import { Store } from "../cluster/store.js";
import { strangersAmong } from "../cluster/strangers.js";
import { clusterGates, parseRelease } from "../releases/release.js";
import type { SchemaFinder } from "../schema/custom/from-json-schema.js";
import { createEngine, type Engine } from "./engine.js";
import { PolicySet } from "./matching/policy-set.js";
import type { Observer } from "./observer.js";
import { loadEngines } from "./other-engines/engines.js";
import type { Policies } from "./plugin.js";
import { ADMISSION_READS, choosePlugins } from "./plugin-order.js";
import type { Billing } from "./quota/ledger.js";
import { unknownGatesNotes } from "./release-notes.js";
import { withLedger } from "./quota/open.js";
import { RolledOutServices } from "./sending/rolled-out.js";

export interface ClusterOptions {
  /** Answer as this release does, such as "1.34". "latest" is the newest known. By default 1.34, with every version of the policy kinds. */
  kubeVersion?: string;
  /** The gates that the cluster sets, as `{ ImageVolume: true }` or as the API server's flag has them. */
  featureGates?: string | Readonly<Record<string, boolean>>;
  /** The input is the whole cluster: a missing Namespace, ServiceAccount or class is refused, not assumed. */
  complete?: boolean;
  /** For objects that name none. "default" by default. */
  namespace?: string;
  /** Who makes a request that names nobody. By default an admin in `system:masters`. */
  userInfo?: UserInfo;
  /** Whether `check` also admits the Pod that each workload's controller would create. It does by default. */
  pods?: boolean;
  /** Whether the results of `check` hold the admitted objects. */
  showObjects?: boolean;
  enableAdmissionPlugins?: readonly string[];
  disableAdmissionPlugins?: readonly string[];
  /** Enforce the policies that have no binding, as if bound with Deny. */
  assumeBindings?: boolean;
  /** The codes of notes that are not to count as not fully checked. */
  accept?: readonly string[];
}

export interface PlaneOptions extends ClusterOptions {
  /** For the kinds that have no CRD. */
  readonly findSchema?: SchemaFinder;
}

/** State from a running cluster, which all other state wins over, and the schemas that its server publishes. */
export interface LiveState {
  readonly objects: readonly Manifest[];
  readonly openApi?: readonly JsonObject[];
}

export interface RunOptions extends Pick<ClusterOptions, "showObjects" | "disableAdmissionPlugins"> {
  /** The run's input. What admission reads of it is state too, and wins; what is invalid there is left out. */
  readonly checked?: readonly Manifest[];
  /** What the run reads of `checked` besides. */
  readonly reads?: Reads;
  readonly observer?: Observer;
  /** How the manifests that are checked stand to quotas. By default each is a question of its own. */
  readonly billedAs?: Billing["as"];
  /** What the cluster has of them, or had. The later wins. */
  readonly earlier?: readonly Manifest[];
  /** Each of these is deleted, unless `checked` has it. */
  readonly pruned?: readonly Manifest[];
  /** An object that only its built-in kind's own rules refuse gets a note, and goes on to the policies. */
  readonly fragments?: boolean;
}

/** A cluster that is built once, and answers many runs. No run leaves a trace in it. */
export interface ControlPlane {
  /** The snapshot that was among the objects given, if any. */
  readonly snapshot?: Snapshot;
  /** The same with more objects, which win. */
  with(given: readonly Manifest[]): ControlPlane;
  open(run?: RunOptions): Engine;
}

const ALWAYS_READ: readonly string[] = [
  ...new Set(
    needsOf(ADMISSION_READS, NOTHING_KNOWN).flatMap(({ groupKind, existing, early }) =>
      existing || early ? [] : groupKind,
    ),
  ),
];

export function createControlPlane(
  manifests: readonly Manifest[],
  chosen: PlaneOptions = {},
  fetched?: LiveState,
): ControlPlane {
  const { snapshot, others: given } = splitSnapshot(manifests);
  const options = snapshot ? withDefaultsOf(snapshot.head, chosen) : chosen;
  const live = snapshot ? { objects: snapshot.objects(), openApi: snapshot.everyOpenApi() } : fetched;
  const release = parseRelease(options.kubeVersion, options.featureGates);
  const builtIn = Holdings.builtIn({
    release,
    namespace: options.namespace || "default",
    openApi: live?.openApi,
    findSchema: options.findSchema,
  });
  return planeOver(builtIn.with("live", live?.objects ?? []).with("given", given), given, options, snapshot);
}

/** The options, with the cluster's own release, gates and namespace where they name none. */
export function withDefaultsOf(
  cluster: Pick<HeadSpec, "kubeVersion" | "featureGates" | "defaultNamespace">,
  options: PlaneOptions,
): PlaneOptions {
  const { kubeVersion = cluster.kubeVersion, namespace = cluster.defaultNamespace } = options;
  const server = { version: cluster.kubeVersion, gates: cluster.featureGates };
  const featureGates = server.gates ? clusterGates(server, kubeVersion, options.featureGates) : options.featureGates;
  return { ...options, kubeVersion, featureGates, namespace };
}

function planeOver(
  base: Holdings,
  given: readonly Manifest[],
  options: ClusterOptions,
  snapshot?: Snapshot,
): ControlPlane {
  const { complete = false, assumeBindings = false } = options;
  const accept = accepting(options.accept);
  const policySets = new WeakMap<Holdings, Policies>();
  const otherEngines = new WeakMap<Holdings, ReturnType<typeof loadEngines>>();
  const strangers = new WeakMap<Holdings["catalog"], ReturnType<typeof strangersAmong>>();

  function withChecked({ checked, reads = [] }: RunOptions): Holdings {
    if (!checked?.length) return base;
    const { held } = base;
    return base.with("checked", pickState([...ADMISSION_READS, reads], { held, checked: () => checked }).checked);
  }

  function storeOf(holdings: Holdings, checked: readonly Manifest[] = []): Store {
    const gaps =
      snapshot && gapNotes(snapshot, ADMISSION_READS, holdings.held, checked, options.namespace || "default");
    const store = new Store(holdings, complete || gaps?.length === 0, ALWAYS_READ);
    store.notes.push(...(gaps ?? []), ...(snapshot ? unknownGatesNotes(snapshot.head, options) : []));
    const { catalog } = holdings;
    const { errors, notes } = remembered(strangers, catalog, () => strangersAmong(given, catalog, ALWAYS_READ));
    for (const error of errors) store.errors.push({ ...error });
    for (const note of notes) store.notes.push({ ...note });
    return store;
  }

  return {
    snapshot,
    with: (more) => planeOver(base.with("given", more), [...given, ...more], options, snapshot),
    open(run = {}) {
      const holdings = withChecked(run);
      const store = storeOf(holdings, run.checked);
      const others = remembered(otherEngines, holdings, () => loadEngines(holdings, options.namespace || "default"));
      for (const error of others.errors) store.errors.push({ ...error });
      const policies = remembered(policySets, holdings, () => ({
        others: others.installations,
        validating: new PolicySet("ValidatingAdmissionPolicy", holdings, assumeBindings),
        mutating: new PolicySet("MutatingAdmissionPolicy", holdings, assumeBindings),
      }));
      const { plugins, notModelled } = choosePlugins(
        options.enableAdmissionPlugins ?? [],
        run.disableAdmissionPlugins ?? options.disableAdmissionPlugins ?? [],
        store.list("PodSecurityPolicy.policy").length > 0,
      );
      const server = {
        store,
        policies,
        plugins,
        observer: run.observer,
        namespace: options.namespace || "default",
        user: options.userInfo ?? ADMIN,
        fragments: run.fragments ?? false,
        matched: new Set<never>(),
        services: run.billedAs === "change" ? new RolledOutServices(base, run.earlier ?? []) : undefined,
      };
      const showObjects = run.showObjects ?? options.showObjects ?? false;
      return createEngine(withLedger(server, base, run), {
        billedAs: run.billedAs ?? "question",
        notModelled,
        pods: options.pods ?? true,
        showObjects,
        accept,
      });
    },
  };
}
