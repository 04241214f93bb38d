// What is new in one result after an upgrade.
import { hasCode } from "../../api/notes/catalogue.js";
import type { AdmissionResult, Finding } from "../../api/result.js";
import { looseWarnings } from "../../report/check-writer.js";

/** Stands as the plugin of what only a comparison of two releases shows. */
const UPGRADE = "Upgrade";

export const upgradeWarning = (message: string): Finding => ({ action: "warn", plugin: UPGRADE, message });

/** A field error is known by its path and type, since releases word the rest differently. */
function keyOf({ action, plugin, policy, binding, rule, message, error }: Finding): string {
  const isOfField = plugin === "Validation" || plugin === "Decoding";
  return JSON.stringify([
    action,
    plugin,
    policy,
    binding,
    error,
    rule ?? (isOfField ? message.split(": ", 2) : message),
  ]);
}

/** Of the built-in plugins' changes, only a policy's are news: the others follow from each release's defaults. */
const isCompared = ({ action, policy }: Finding): boolean => action !== "mutate" || policy !== undefined;

function lossOf({ action, plugin, policy, message }: Finding, from: string): Finding {
  const who = policy ?? plugin;
  if (action === "mutate") return upgradeWarning(`${who} no longer changes this, as it does on ${from}.`);
  const did = action === "deny" ? "refuses" : "objects to";
  return upgradeWarning(`${who} no longer ${did} this. On ${from} it says: ${message}`);
}

/**
 * Marks in `after` what `before` has too, as a baseline would, and adds a warning for each thing that is gone. Says
 * whether the two differ. `from` names the earlier release.
 */
export function markDifferences(before: AdmissionResult | undefined, after: AdmissionResult, from: string): boolean {
  const { findings = [], warnings = [], notes = [], allowed = true } = before ?? {};
  const [earlier, later] = [new Set(findings.map(keyOf)), new Set(after.findings.map(keyOf))];
  const isNew = (finding: Finding): boolean => isCompared(finding) && !earlier.has(keyOf(finding));
  const loose = looseWarnings(after);
  const differs =
    after.findings.some(isNew) ||
    loose.some((text) => !warnings.includes(text)) ||
    after.notes.some(({ code, unchecked }) => unchecked && !notes.some((note) => note.code === code));

  // What a refused object would have met further on says nothing of the upgrade.
  const speaks = (finding: Finding) => later.has(keyOf(finding)) || (allowed && !after.allowed);
  const isReworded = ({ action, plugin, policy }: Finding): boolean =>
    policy === undefined && after.findings.some((each) => each.action === action && each.plugin === plugin);
  const lost = findings.filter((each) => isCompared(each) && !speaks(each) && !isReworded(each));
  const isDropped = hasCode("field-dropped");
  const kept = notes.filter((note) => isDropped(note) && !after.notes.some((each) => each.message === note.message));
  const gone = after.findings.some(({ plugin }) => plugin === "Decoding")
    ? []
    : [
        ...lost.map((finding) => lossOf(finding, from)),
        ...(kept.length > 0 && !after.notes.some(isDropped) ? kept : []).map(({ message }) =>
          upgradeWarning(`After the upgrade this no longer holds, so the field takes effect: ${message}`),
        ),
      ];

  const old = loose.filter((text) => warnings.includes(text) || after.baselinedWarnings?.includes(text));
  if (old.length > 0) after.baselinedWarnings = old;
  after.findings = after.findings
    .map((finding): Finding => (earlier.has(keyOf(finding)) ? { ...finding, baselined: true } : finding))
    .concat(gone);
  return differs || gone.length > 0;
}
