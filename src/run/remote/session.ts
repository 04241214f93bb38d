import { type ClusterOptions, withDefaultsOf } from "../../admission/control-plane.js";
import { unknownGatesNotes } from "../../admission/release-notes.js";
import type { Manifest } from "../../api/manifest.js";
import { UsageError } from "../../api/usage-error.js";
import type { Snapshot } from "../../cluster/snapshot/snapshot.js";
import type { ReadLog } from "../../sources/read-log.js";
import { asCluster } from "../snapshot/as-cluster.js";
import { readPolicies } from "./admission-state.js";
import type { LiveCluster } from "./cluster-api.js";
import { ClusterSource } from "./cluster-source.js";

/** One run's dealings with a running cluster, or with its snapshot. */
export interface Session {
  readonly source: ClusterSource;
  readonly policies: readonly Manifest[];
  /**
   * The caller's, with the server's version and gates and the context's namespace where they name none. As long as nothing has
   * been refused us, what the cluster did not show does not exist.
   */
  options(): ClusterOptions;
  /** Call it last, since an audit reads as it goes. */
  logProblems(log: ReadLog): void;
}

/** Undefined if the run has neither a running cluster nor a snapshot. */
export async function openSession(
  options: ClusterOptions & { live?: LiveCluster },
  snapshot: Snapshot | undefined,
): Promise<Session | undefined> {
  if (options.live && snapshot) throw new UsageError("a run has one cluster: give --live or a snapshot, not both");
  const live = snapshot ? asCluster(snapshot) : options.live;
  if (!live) return undefined;
  const api = await live.open();
  const source = new ClusterSource(api);
  const cluster = {
    kubeVersion: await api.version(),
    featureGates: await api.gates(),
    defaultNamespace: api.namespace,
  };
  const completed = withDefaultsOf(cluster, options);
  return {
    source,
    policies: await readPolicies(source),
    options: () => ({
      ...completed,
      complete: options.complete || source.missedNothing,
    }),
    logProblems(log) {
      const { notes, errors } = source.problems;
      for (const note of [...notes, ...unknownGatesNotes(cluster, options)]) log.note(note);
      for (const error of errors) log.error(error);
    },
  };
}
