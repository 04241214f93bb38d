// Work in the browser's storage. Each tab writes to an entry of its own, so that no tab overwrites another's work.
import { type Workspace, workspaceOf } from "./workspace.js";

const PREFIX = "kadmit.v1.work.";
const TAB = "kadmit.v1.tab";
const THEME = "kadmit.v1.theme";

export interface Entry {
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly time: number;
  readonly workspace: Workspace;
  /** Stands for the files that `kadmit playground` served when this work began. */
  readonly served?: string;
}

export function newEntry(workspace: Workspace, served?: string): Entry {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), time: Date.now(), workspace, served };
}

/** The storage may be switched off, or hold something else. */
function read(get: () => string | null): Entry | undefined {
  try {
    const entry = JSON.parse(get() ?? "") as Entry;
    return { ...entry, time: Number(entry.time), workspace: workspaceOf(entry.workspace) };
  } catch {
    return undefined;
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** The latest first. */
export function shelved(): Entry[] {
  let keys: string[] = [];
  succeeds(() => (keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))));
  return keys.flatMap((key) => read(() => localStorage.getItem(key)) ?? []).sort((a, b) => b.time - a.time);
}

export function shelvedAs(id: string): Entry | undefined {
  return read(() => localStorage.getItem(PREFIX + id));
}

/** False if the browser has no room for it. */
export function shelve(entry: Entry): boolean {
  return succeeds(() => localStorage.setItem(PREFIX + entry.id, JSON.stringify(entry)));
}

export function discard({ id }: Entry): void {
  localStorage.removeItem(PREFIX + id);
}

/** What this tab showed before it was reloaded. */
export function entryOfTab(): Entry | undefined {
  return read(() => sessionStorage.getItem(TAB));
}

export function keepForTab(entry: Entry): void {
  succeeds(() => sessionStorage.setItem(TAB, JSON.stringify(entry)));
}

export function chosenTheme(): string | undefined {
  let theme: string | undefined;
  succeeds(() => (theme = localStorage.getItem(THEME) ?? undefined));
  return theme;
}

export function keepTheme(theme: "light" | "dark"): void {
  succeeds(() => localStorage.setItem(THEME, theme));
}
