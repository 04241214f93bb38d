// Notes and input errors for people, in every command's text report.
import type { Source } from "../api/manifest.js";
import type { InputError, Note } from "../api/result.js";
import { hanging, inline, place, type Style } from "./style.js";

const SHOWN_MESSAGES = 5;
const SHOWN_PLACES = 3;

interface Cause {
  unchecked: boolean;
  readonly messages: Map<string, { places: Set<string>; more: number }>;
  /** Notes whose message there was no room for. */
  more: number;
}

/** Gathers notes by cause. Unless `all` is set it keeps only what it will show, however many it is given. */
export class NoteDigest {
  private readonly causes = new Map<string, Cause>();

  constructor(private readonly all = false) {}

  add({ code, message, unchecked, source }: Note, fallback?: Source): void {
    const cause: Cause = this.causes.get(code) ?? { unchecked, messages: new Map(), more: 0 };
    this.causes.set(code, cause);
    cause.unchecked ||= unchecked;
    let group = cause.messages.get(message);
    if (!group) {
      if (!this.all && cause.messages.size >= SHOWN_MESSAGES) return void cause.more++;
      group = { places: new Set(), more: 0 };
      cause.messages.set(message, group);
    }
    const at = source ?? fallback;
    if (!at) return;
    if (this.all || group.places.size < SHOWN_PLACES) group.places.add(place(at));
    else if (!group.places.has(place(at))) group.more++;
  }

  format(style: Style): string {
    const section = (title: string, unchecked: boolean): string => {
      const causes = [...this.causes].filter(([, cause]) => cause.unchecked === unchecked);
      return causes.length === 0 ? "" : `${title}\n${causes.map((entry) => formatCause(entry, style)).join("")}\n`;
    };
    return section(style.bold(style.yellow("Not fully checked")), true) + section(style.bold("Notes"), false);
  }
}

function formatCause([code, { messages, more }]: [string, Cause], style: Style): string {
  let text = "";
  for (const [message, group] of messages) {
    text += `  • ${hanging(message, 4)}\n`;
    const places = [...group.places].join(", ") + (group.more > 0 ? ` and ${group.more} more` : "");
    if (places !== "") text += `    ${style.dim(`at ${places}`)}\n`;
  }
  return more === 0 ? text : `${text}  • ${style.dim(`and ${more} more like these (${inline(code)})`)}\n`;
}

export function formatNotes(notes: readonly Note[], style: Style): string {
  const digest = new NoteDigest();
  for (const note of notes) digest.add(note);
  return digest.format(style);
}

export function formatErrors(errors: readonly InputError[], style: Style): string {
  const lines = errors.map(
    ({ message, source, cluster }) =>
      `${style.bold(style.red("error"))} ${cluster ? `(${inline(cluster)}) ` : ""}${source ? `${place(source)}: ` : ""}${hanging(message, 6)}\n`,
  );
  return lines.length === 0 ? "" : `${lines.join("")}\n`;
}
