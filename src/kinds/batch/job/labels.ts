import type { Release } from "../../../releases/release.js";

export const LABEL_PREFIX = "batch.kubernetes.io/";

export function labelPrefix(release: Release): string {
  return release.has("job-prefixed-labels") ? LABEL_PREFIX : "";
}

/** What the server adds to the template of a Job that has no selector of its own. */
export function generatedJobLabels(name: string, uid: string, release: Release): Record<string, string> {
  const prefix = labelPrefix(release);
  return { "job-name": name, "controller-uid": uid, [`${prefix}job-name`]: name, [`${prefix}controller-uid`]: uid };
}
