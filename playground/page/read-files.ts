import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { arranged, type File, isTooLarge, MOST_TEXT, type Role, TOO_LARGE } from "../state/workspace.js";

/** The workspace's files and these, with the empty ones of that role gone. Throws an error whose message is for the user. */
export async function withOpened(
  files: readonly File[],
  role: Role,
  opened: readonly globalThis.File[],
): Promise<File[]> {
  // A character takes two bytes in UTF-16, as PowerShell writes it.
  if (opened.reduce((sum, { size }) => sum + size, 0) > 2 * MOST_TEXT) throw new Error(TOO_LARGE);
  const added = await Promise.all(opened.map(async (file) => ({ role, name: file.name, text: await textOf(file) })));
  const all = [...files.filter((file) => file.role !== role || file.text.trim() !== ""), ...added];
  if (isTooLarge(all)) throw new Error(TOO_LARGE);
  return arranged(all);
}

async function textOf(file: globalThis.File): Promise<string> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} cannot be read as text. Open files of YAML or JSON, in UTF-8 or UTF-16.`);
  }
}
