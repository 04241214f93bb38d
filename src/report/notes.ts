// Notes and input errors for people, in every command's text report.
import type { Source } from "../api/manifest.js";
import type { InputError, Note } from "../api/result.js";
import { firstFew } from "../api/text.js";
import { hanging, inline, place, type Style } from "./style.js";

const SHOWN_MESSAGES = 5;
const SHOWN_PLACES = 3;
const SHOWN_KINDS = 8;

interface Group {
  readonly places: Set<string>;
  /** Places that there was no room for. */
  more: number;
  /** The kinds with no CRD, which are told of together. */
  readonly kinds: Set<string>;
}

interface Cause {
  unchecked: boolean;
  readonly messages: Map<string, Group>;
  /** Notes whose message there was no room for. */
  more: number;
}

/** Gathers notes by cause. Unless `all` is set it keeps only what it will show, however many it is given. */
export class NoteDigest {
  private readonly causes = new Map<string, Cause>();

  constructor(private readonly all = false) {}

  /** `about` is the result that has the note. */
  add({ code, message, unchecked, source }: Note, about?: { kind?: string; source?: Source }): void {
    const cause: Cause = this.causes.get(code) ?? { unchecked, messages: new Map(), more: 0 };
    this.causes.set(code, cause);
    cause.unchecked ||= unchecked;
    const kind = code === "crd-missing" && !this.all ? about?.kind : undefined;
    const [first = message] = kind === undefined ? [] : cause.messages.keys();
    let group = cause.messages.get(first);
    if (!group) {
      if (!this.all && cause.messages.size >= SHOWN_MESSAGES) return void cause.more++;
      group = { places: new Set(), more: 0, kinds: new Set() };
      cause.messages.set(message, group);
    }
    if (kind !== undefined) group.kinds.add(kind);
    const at = source ?? about?.source;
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

/** What is not fully checked shows its code, which `--accept` takes. */
function formatCause([code, { unchecked, messages, more }]: [string, Cause], style: Style): string {
  const label = unchecked ? `  ${style.dim(inline(code))}` : "";
  let text = "";
  for (const [message, group] of messages) {
    text += `  • ${hanging(group.kinds.size > 1 ? withoutCrds([...group.kinds]) : message, 4)}${label}\n`;
    const places = [...group.places].join(", ") + (group.more > 0 ? ` and ${group.more} more` : "");
    if (places !== "") text += `    ${style.dim(`at ${places}`)}\n`;
  }
  return more === 0 ? text : `${text}  • ${style.dim(`and ${more} more like these (${inline(code)})`)}\n`;
}

function withoutCrds(kinds: readonly string[]): string {
  const names = firstFew(kinds, inline, SHOWN_KINDS);
  return `${kinds.length} kinds have no CRD in the input, so they were not validated: ${names}. Supply the CRDs with -p.`;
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
