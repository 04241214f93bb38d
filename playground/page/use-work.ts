import { useEffect, useRef, useState } from "preact/hooks";
import { keepForTab, newEntry, shelve, shelvedAs } from "../state/shelf.js";
import type { Workspace } from "../state/workspace.js";
import { followLink, type Opening } from "./opening.js";

const SAVE_MS = 300;
const NOT_SAVED =
  "This browser has no room for your work, or does not let the page store it. Delete some earlier work, or keep it as a link.";

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** The work that the notice offers to go back to. */
  readonly back?: Workspace;
}

export interface Work {
  readonly id: string;
  /** How often other work has taken its place. */
  readonly opened: number;
  readonly workspace: Workspace;
  readonly notice: Notice | undefined;
  readonly notify: (notice: Notice | undefined) => void;
  readonly edit: (change: Partial<Workspace>) => void;
  /** Shows other work, and keeps the present. */
  readonly open: (workspace: Workspace) => void;
}

function noticeOf({ entry, replaced, complaint }: Opening): Notice | undefined {
  if (complaint) return { text: complaint, isError: true };
  return replaced && { text: `Opened “${entry.workspace.title}”.`, back: replaced.workspace };
}

/** The work that is shown. Once it has been edited, it is kept in the browser. */
export function useWork(opening: Opening): Work {
  const [entry, setEntry] = useState(opening.entry);
  const [notice, notify] = useState(noticeOf(opening));
  const current = useRef({ entry, isUnsaved: false, savedAt: entry.time, opened: 0 }).current;

  /** False if edits could not be kept. */
  function save(): boolean {
    if (current.isUnsaved) {
      // A duplicate of this tab starts with the same entry, and may have written to it.
      if ((shelvedAs(current.entry.id)?.time ?? current.savedAt) !== current.savedAt)
        current.entry = newEntry(current.entry.workspace, current.entry.served);
      current.isUnsaved = !shelve(current.entry);
      if (current.isUnsaved) notify({ text: NOT_SAVED, isError: true });
      else current.savedAt = current.entry.time;
    }
    keepForTab(current.entry);
    return !current.isUnsaved;
  }

  function edit(change: Partial<Workspace>): void {
    const isEdit = Object.keys(change).some((key) => key !== "pane");
    const { time, workspace } = current.entry;
    current.entry = { ...current.entry, time: isEdit ? Date.now() : time, workspace: { ...workspace, ...change } };
    current.isUnsaved ||= isEdit;
    setEntry(current.entry);
  }

  function open(workspace: Workspace): void {
    const replaced = current.entry;
    if (!save() && !confirm("Your edits could not be stored in this browser. Leave them all the same?")) return;
    current.entry = newEntry(workspace, replaced.served);
    current.isUnsaved = false;
    current.opened++;
    setEntry(current.entry);
    notify(noticeOf({ entry: current.entry, replaced }));
  }

  useEffect(() => {
    const timer = setTimeout(save, SAVE_MS);
    return () => clearTimeout(timer);
  }, [entry]);
  useEffect(() => {
    addEventListener("pagehide", save);
    addEventListener("hashchange", async () => {
      const { workspace, complaint } = await followLink();
      if (workspace) open(workspace);
      else if (complaint) notify({ text: complaint, isError: true });
    });
  }, []);
  return { id: current.entry.id, opened: current.opened, workspace: entry.workspace, notice, notify, edit, open };
}
