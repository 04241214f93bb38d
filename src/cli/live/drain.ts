import { createEngine, type Engine, type EngineOptions } from "../../admission/engine.js";
import type { Manifest } from "../../api/manifest.js";
import { readAdmissionState } from "../../live/state/admission.js";
import { readSnapshot } from "../../live/state/snapshot.js";
import type { LiveFlags } from "../flags.js";
import type { ReadLog } from "../input/input.js";
import { identifier } from "../previous.js";
import { connect, logProblems, optionsWith } from "./connect.js";

/** The cluster's objects that a drain of `nodes` needs, with those of `files` in place of their namesakes. */
export async function readForDrain(
  flags: LiveFlags,
  base: EngineOptions,
  { files, nodes }: { files: readonly Manifest[]; nodes: readonly string[] },
  log: ReadLog,
): Promise<{ manifests: Manifest[]; engine: Engine }> {
  const cluster = await connect(flags, base);
  const { reader, policies, options } = cluster;
  const early = createEngine(files, { ...options, live: policies });
  const snapshot = await readSnapshot(reader, nodes, early);
  const { objects, openApi } = await readAdmissionState(reader, snapshot.needs, early);
  logProblems(cluster, log);

  const engine = createEngine(
    files,
    optionsWith(cluster, { live: [policies, objects, snapshot.objects].flat(), openApi }),
  );
  const identityOf = identifier(engine);
  const replaced = new Set(files.map(identityOf));
  return { manifests: [...snapshot.objects.filter((each) => !replaced.has(identityOf(each))), ...files], engine };
}
