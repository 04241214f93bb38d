// What the page opens with: a link, this tab's work, the files that the command serves, the latest work, or an example.
import fnv1a from "@sindresorhus/fnv1a";
import { example } from "../examples/load.js";
import { readFragment } from "../state/link.js";
import { type Entry, entryOfTab, newEntry, shelved } from "../state/shelf.js";
import { type Workspace, workspaceOf } from "../state/workspace.js";

export interface Opening {
  readonly entry: Entry;
  /** What it took the place of. */
  readonly replaced?: Entry;
  readonly complaint?: string;
}

/** Takes the fragment out of the address, so that a reload keeps the edits made since. */
export async function followLink(): Promise<{ workspace?: Workspace; complaint?: string }> {
  const { hash, pathname, search } = location;
  if (hash === "") return {};
  history.replaceState(null, "", pathname + search);
  try {
    return { workspace: await readFragment(hash) };
  } catch (error) {
    return { complaint: `This link cannot be opened. ${(error as Error).message}` };
  }
}

/** On a static host the list is empty, or not there. */
async function servedFiles(): Promise<{ workspace?: Workspace; served?: string; complaint?: string }> {
  const response = await fetch("files.json").catch(() => undefined);
  try {
    if (response?.status === 500) throw new Error(await response.text());
    if (!response?.ok || !response.headers.get("content-type")?.includes("json")) return {};
    const text = await response.text();
    const workspace = workspaceOf(JSON.parse(text));
    if (workspace.files.every((file) => file.text === "")) return {};
    return { workspace, served: String(fnv1a(text, { size: 32, utf8Buffer: new Uint8Array(4096) })) };
  } catch (error) {
    return { complaint: `Your files cannot be opened. ${(error as Error).message}` };
  }
}

export async function opening(): Promise<Opening> {
  const [link, files] = await Promise.all([followLink(), servedFiles()]);
  const { served } = files;
  const complaint = link.complaint ?? files.complaint;
  const own = entryOfTab();
  const earlier = own ?? shelved()[0];
  if (link.workspace) return { entry: newEntry(link.workspace, served), replaced: earlier };
  // A new tab shows the files as they are on disk.
  if (files.workspace && own?.served !== served)
    return { entry: newEntry(files.workspace, served), replaced: earlier, complaint };
  return { entry: own ?? newEntry(earlier?.workspace ?? example("validating")), complaint };
}
