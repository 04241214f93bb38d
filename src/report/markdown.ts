import { groupBy } from "../api/group-by.js";
import { counted } from "../api/text.js";
import { type CaseWriter, type Problem, type Tool, titleOf } from "./cases.js";
import { type Placed, Ranking } from "./ranking.js";
import { place, printable } from "./style.js";

/** A comment on GitHub holds 65,536 characters. The rest is room for the headings, and for what a job adds. */
const ROOM = 60_000;
const LONGEST_TEXT = 1000;
const SHOWN_OF_A_NOTE = 5;

/** A pull request's comment or a job's summary. Its first line lets a job find the comment again. */
export function createMarkdownWriter({ command }: Tool): CaseWriter {
  const ranking = new Ranking();
  let judged = 0;
  return {
    add(each) {
      if (!each.unjudged) judged++;
      ranking.add(each);
      return "";
    },
    end() {
      const byLevel = groupBy(ranking.sorted(), ({ problem }) => problem.level);
      const at = (level: Problem["level"]): Placed[] => byLevel.get(level) ?? [];
      const [errors, warnings, notes] = [at("error"), at("warning"), at("note")];
      const counts = [
        errors.length > 0 ? counted(errors.length, "error") : "no errors",
        ...(warnings.length > 0 ? [counted(warnings.length, "warning")] : []),
        ...(notes.length > 0 ? [counted(notes.length, "note")] : []),
      ];
      const page = new Page();
      return [
        `<!-- kadmit ${command} -->\n### ${errors.length > 0 ? "❌" : "✅"} kadmit ${command}: ${counts.join(", ")} (${judged} checked)\n`,
        errors.length > 0 ? `\n${page.list(errors)}` : "",
        folded(counted(warnings.length, "warning"), warnings.length > 0 && page.list(warnings)),
        folded(counted(notes.length, "note"), notes.length > 0 && page.byRule(notes)),
      ].join("");
    },
  };
}

/** Takes problems until it is full, and counts those that it had no room for. */
class Page {
  private room = ROOM;

  list(ranked: readonly Placed[]): string {
    const fitting = ranked.filter((each) => this.takes(() => headingOf(each) + lineOf(each)));
    const cases = Array.from(groupBy(fitting, ({ judged }) => judged).values(), (alike) =>
      [headingOf(alike[0] as Placed), ...alike.map(lineOf)].join(""),
    );
    return cases.join("") + more(ranked.length - fitting.length, "");
  }

  byRule(ranked: readonly Placed[]): string {
    const rules = Array.from(
      groupBy(ranked, ({ problem }) => problem.rule),
      ([rule, alike]) => {
        const byMessage = [...groupBy(alike, ({ problem }) => problem.message).values()];
        const lines = byMessage.slice(0, SHOWN_OF_A_NOTE).map(noteLineOf);
        return `- ${code(rule)} × ${alike.length}\n${lines.join("")}${more(byMessage.length - lines.length, "  ")}`;
      },
    );
    const fitting = rules.filter((text) => this.takes(() => text));
    return fitting.join("") + more(rules.length - fitting.length, "");
  }

  private takes(text: () => string): boolean {
    return this.room > 0 && (this.room -= text().length) >= 0;
  }
}

function headingOf({ judged }: Placed): string {
  const where = judged.source && !judged.unjudged ? ` at ${code(place(judged.source))}` : "";
  return `- **${code(titleOf(judged))}**${where}\n`;
}

function lineOf({ problem: { message, rule, source, related } }: Placed): string {
  const where = [source, related?.source].flatMap((each) => (each ? code(place(each)) : []));
  return `  - ${code(message)} (${[code(rule), ...where].join(", ")})\n`;
}

function noteLineOf([first, ...others]: readonly Placed[]): string {
  const { judged, problem } = first as Placed;
  const source = problem.source ?? judged.source;
  const where = source ? ` at ${code(place(source))}${others.length > 0 ? ` and ${others.length} more` : ""}` : "";
  return `  - ${code(problem.message)}${where}\n`;
}

function more(count: number, indent: string): string {
  return count === 0 ? "" : `${indent}- … and ${count} more\n`;
}

function folded(summary: string, content: string | false): string {
  return content ? `\n<details><summary>${summary}</summary>\n\n${content}\n</details>\n` : "";
}

/** Only in a code span is users' text safe from becoming a link, an image, HTML or a mention. */
function code(text: string): string {
  const cut = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  const line = printable(cut).replace(/\s+/g, " ").trim();
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return /^`|`$|^$/.test(line) ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
