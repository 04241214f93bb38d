import type { EngineOptions } from "../../admission/engine.js";
import type { Manifest } from "../../api/manifest.js";
import { createClient } from "../../live/client.js";
import { loadConnection } from "../../live/kubeconfig.js";
import { readPolicies } from "../../live/state/admission.js";
import { ClusterReader } from "../../live/state/reader.js";
import type { LiveFlags } from "../flags.js";
import type { ReadLog } from "../input/input.js";

export interface LiveCluster {
  readonly reader: ClusterReader;
  readonly policies: readonly Manifest[];
  /** The caller's, with the server's version and the context's namespace where they name none. */
  readonly options: EngineOptions;
}

export async function connect({ kubeconfig, context }: LiveFlags, options: EngineOptions): Promise<LiveCluster> {
  const connection = await loadConnection({ kubeconfig, context });
  const reader = new ClusterReader(createClient(connection, { exactIntegers: true }));
  const kubeVersion = options.kubeVersion ?? (await reader.version());
  const namespace = options.namespace ?? connection.namespace;
  return { reader, policies: await readPolicies(reader), options: { ...options, kubeVersion, namespace } };
}

/** Where nothing was refused us, what the cluster did not show does not exist. */
export function optionsWith(
  { reader, options }: LiveCluster,
  state: Pick<EngineOptions, "live" | "openApi">,
): EngineOptions {
  return { ...options, ...state, complete: options.complete || reader.missedNothing };
}

export function logProblems({ reader }: LiveCluster, log: ReadLog): void {
  const { notes, errors } = reader.problems;
  for (const note of notes) log.note(note);
  for (const error of errors) log.error(error);
}
