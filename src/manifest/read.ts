import type { Json } from "../api/json.js";
import type { Manifest, Source } from "../api/manifest.js";
import { type Fault, parsePiece } from "./entries.js";
import { recordOrigin } from "./source.js";
import { piecesOf, streamEntries } from "./stream.js";

export interface ReadOptions {
  /** The name by which sources and errors call the text. */
  file?: string;
}

const UNNAMED = "<text>";

/** Text that kubectl would not read. */
export class ReadError extends Error {
  override readonly name = "ReadError";
  /** The message without its place. */
  readonly reason: string;
  readonly source: Source;

  constructor({ message, source }: Fault["error"]) {
    super(`${source.file}:${source.line}: ${message}`);
    this.reason = message;
    this.source = source;
  }
}

/** The objects in YAML or JSON text as kubectl reads them, with Lists opened. Throws a `ReadError` at the first fault. */
export function readManifests(text: string, { file = UNNAMED }: ReadOptions = {}): Manifest[] {
  return Array.from(streamEntries([text], { file }), (entry) => {
    if (!entry.manifest) throw new ReadError(entry.error);
    return entry.manifest;
  });
}

/** The documents that are not empty, whatever their shape. Maps and lists among them can be given to `locate`. */
export function readDocuments(text: string, { file = UNNAMED }: ReadOptions = {}): Json[] {
  const documents: Json[] = [];
  for (const piece of piecesOf([text], file, false)) {
    const parsed = parsePiece(piece, true);
    if ("error" in parsed) throw new ReadError(parsed.error);
    if (parsed.value === null) continue;
    if (typeof parsed.value === "object") recordOrigin(parsed.value, parsed.passage, parsed.path, parsed.line);
    documents.push(parsed.value);
  }
  return documents;
}
