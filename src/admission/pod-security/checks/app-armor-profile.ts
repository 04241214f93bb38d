import { APP_ARMOR_PREFIX } from "../../../api/security-profiles.js";
import { goQuote } from "../../../api/text.js";
import type { Check, PodView, Violation } from "../check.js";
import { offenders, plural, quoted, sortedSet } from "../wording.js";

/** An AppArmor profile, as a field or as an annotation, must be the runtime's or one on the node. */
export const appArmorProfile: Check = { revisions: [{ since: 0, inspect }] };

const CONFINED_TYPES = ["RuntimeDefault", "Localhost"];

function inspect(pod: PodView): Violation | undefined {
  const fields = offenders(pod, ({ appArmorProfile: profile }) => !!profile && !CONFINED_TYPES.includes(profile.type));
  const annotations = Object.entries(pod.metadata.annotations ?? {})
    .filter(([key, profile]) => key.startsWith(APP_ARMOR_PREFIX) && !isConfined(profile))
    .map(([key, profile]) => `${key}=${goQuote(profile)}`);
  if (fields === undefined && annotations.length === 0) return undefined;

  const types = fields?.contexts.map((context) => context.appArmorProfile?.type ?? "") ?? [];
  const values = [...sortedSet(types), ...sortedSet(annotations)];
  const reason = plural("forbidden AppArmor profile", values);
  // The wording changed when the field arrived.
  if (!pod.release.has("app-armor-fields")) return { reason, detail: values.join(", ") };
  const who = fields === undefined ? [] : [fields.who];
  if (annotations.length > 0) who.push(plural("annotation", annotations));
  return { reason, detail: `${who.join(" and ")} must not set AppArmor profile type to ${quoted(values)}` };
}

function isConfined(profile: string): boolean {
  return profile === "" || profile === "runtime/default" || profile.startsWith("localhost/");
}
