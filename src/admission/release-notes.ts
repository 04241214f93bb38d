import { note } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import { NEWEST, type Release } from "../releases/release.js";

/** What the answers of a release rest on, where it is not a real server. */
export function releaseNotes({ name, server, isUnknown }: Release): Note[] {
  if (server !== undefined) return [];
  const message = isUnknown
    ? `Kubernetes ${name} is newer than any that kadmit knows. It gets the answers of ${NEWEST.name}, without the API versions that are due to go by then.`
    : `kadmit was not compared with a server of Kubernetes ${name}. Its fields, API versions and feature gates were read in its source, and its rules were tried only on the servers of other releases, if at all.`;
  return [note("version-unverified", message)];
}
