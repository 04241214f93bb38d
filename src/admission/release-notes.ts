// What a release and its feature gates mean for a run, and for one request.
import { note, noteWith } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import { firstWith, type Gate, NEWEST, type Release } from "../releases/release.js";
import { UNMODELLED_GATES } from "../releases/unmodelled-gates.js";

/** What the answers rest on, where it is not a real server. */
function unverifiedNotes({ name, server, isUnknown }: Release): Note[] {
  if (server !== undefined) return [];
  const message = isUnknown
    ? `Kubernetes ${name} is newer than any that kadmit knows. It gets the answers of ${NEWEST.name}, without the API versions that are due to go by then.`
    : `kadmit was not compared with a server of Kubernetes ${name}. Its fields, API versions and feature gates were read in its source, and its rules were tried only on the servers of other releases, if at all.`;
  return [note("version-unverified", message)];
}

export function releaseNotes(release: Release): Note[] {
  const gates = UNMODELLED_GATES.filter((gate) => release.switched.has(gate));
  const message = `These feature gates are not at their defaults, and kadmit does not model all that they change: ${gates.join(", ")}.`;
  return [...unverifiedNotes(release), ...(gates.length > 0 ? [note("gate-not-modelled", message)] : [])];
}

export function droppedFieldNote(release: Release, gate: Gate, field: string): Note {
  const later = release.switched.has(gate) ? undefined : firstWith(gate, release);
  // The user's cluster may well be that later one.
  const unchecked = later !== undefined && !release.pinned;
  const message =
    `Kubernetes ${release.name} drops ${field} before validating policies see it, since the feature gate ${gate} is off.` +
    (later ? ` It is on from ${later.name}.` : "") +
    (unchecked ? " Name your cluster's release with --kube-version." : "");
  return noteWith("field-dropped", message, { unchecked });
}

type Gates = { readonly featureGates?: unknown };

/** For a running cluster, or its snapshot. */
export function unknownGatesNotes(shown: Gates, chosen: Gates): Note[] {
  const message =
    "The cluster's feature gates could not be read from /metrics, and were taken to be its release's defaults. Name any others with --feature-gates.";
  return shown.featureGates || chosen.featureGates ? [] : [note("gates-assumed", message)];
}
