import type { ClusterOptions } from "../../admission/control-plane.js";
import type { Manifest } from "../../api/manifest.js";
import type { ReadLog } from "../../sources/read-log.js";
import { readPolicies } from "./admission-state.js";
import type { ClusterSource, LiveCluster } from "./cluster-source.js";

/** One run's dealings with a running cluster. */
export interface Session {
  readonly source: ClusterSource;
  readonly policies: readonly Manifest[];
  /**
   * The caller's, with the server's version and the context's namespace where they name none. As long as nothing has
   * been refused us, what the cluster did not show does not exist.
   */
  options(): ClusterOptions;
  /** Call it last, since an audit reads as it goes. */
  logProblems(log: ReadLog): void;
}

export async function openSession(live: LiveCluster, options: ClusterOptions): Promise<Session> {
  const { source, namespace } = await live.open();
  const kubeVersion = options.kubeVersion ?? (await source.version());
  return {
    source,
    policies: await readPolicies(source),
    options: () => ({
      ...options,
      kubeVersion,
      namespace: options.namespace ?? namespace,
      complete: options.complete || source.missedNothing,
    }),
    logProblems(log) {
      const { notes, errors } = source.problems;
      for (const note of notes) log.note(note);
      for (const error of errors) log.error(error);
    },
  };
}
