// Cluster state from files, for a caller whose objects come one by one, and who has no report to put errors in.
import { type ClusterOptions, createControlPlane } from "../admission/control-plane.js";
import { ADMISSION_READS } from "../admission/plugin-order.js";
import type { Manifest } from "../api/manifest.js";
import { hasCode } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import { throwIfAny } from "../api/usage-error.js";
import { pickState } from "../cluster/pick-state.js";
import { findFiles } from "../sources/find.js";
import type { Host } from "../sources/host.js";
import { allManifestsIn } from "../sources/manifests.js";
import { aside, startReading } from "../sources/reading.js";
import { Checking } from "./checking.js";
import { flattened } from "./snapshot/flatten.js";

export interface StateFiles {
  readonly manifests: readonly Manifest[];
  /** What in the files could not be used. */
  readonly notes: readonly Note[];
  /** Those of the manifests that admission would read. */
  stateAmong(manifests: readonly Manifest[]): Manifest[];
  startChecking(checked: readonly Manifest[]): Checking;
}

/** Reads paths as `-p` does. Throws on a fault, and if a path gives nothing: with no policies, all would be allowed. */
export function readStateFiles(paths: readonly string[], options: ClusterOptions, host: Host): StateFiles {
  const reading = startReading(host);
  const manifests = allManifestsIn(findFiles(paths, reading), reading);
  const plane = createControlPlane(manifests, options);
  const engine = plane.open();
  const { errors, notes } = reading.log;
  throwIfAny([...errors, ...notes.filter(hasCode("path-empty")), ...engine.errors]);
  const { held } = engine.cluster.holdings;
  return {
    manifests: flattened(manifests, plane),
    notes: [...notes, ...engine.runNotes()].filter(({ unchecked }) => unchecked),
    stateAmong: (checked) => pickState(ADMISSION_READS, { held, checked: () => checked }).checked,
    startChecking: (checked) =>
      new Checking(plane, { checked, given: () => manifests, showSecrets: true }, aside(reading)),
  };
}
