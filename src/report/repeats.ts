// One component or template can give the same finding on dozens of objects.
import type { AdmissionResult, Finding } from "../api/result.js";
import { counted, firstFew } from "../api/text.js";
import { subjectOf } from "./check-writer.js";
import { hanging, inline, type Style } from "./style.js";

const SHOWN = 2;

/** Gathers the objects that have nothing new to say, after the first few that said it. */
export class Repeats {
  private readonly groups = new Map<string, { readonly message: string; readonly subjects: string[] }>();

  /** Whether the result need not be shown. A denial is a repeat only if it is to be mended in the same place. */
  absorbs(result: AdmissionResult, findings: readonly Finding[]): boolean {
    const key = JSON.stringify(
      findings.map(({ action, policy, message, source }) => [
        action,
        policy,
        message,
        action === "deny" && (source ?? result.source),
      ]),
    );
    const group = this.groups.get(key) ?? { message: findings[0]?.message ?? "", subjects: [] };
    this.groups.set(key, group);
    return group.subjects.push(subjectOf(result)) > SHOWN;
  }

  format(style: Style): string {
    const lines = [...this.groups.values()].flatMap(({ message, subjects }) => {
      const more = subjects.slice(SHOWN);
      if (more.length === 0) return [];
      const title = `${counted(more.length, "more object has", "more objects have")} the same`;
      return `${style.bold(title)}: ${hanging(message, 2)}\n  ${style.dim(`${firstFew(more, inline)}; -v shows each`)}\n\n`;
    });
    return lines.join("");
  }
}
