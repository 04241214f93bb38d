// Where objects were written. Everything here goes by an object's identity, so a copy has no source.
import type { FieldPath } from "../api/field-error.js";
import type { Source } from "../api/manifest.js";
import { childOf, offsetInScalar, type Outline, outlineOf, startOf } from "./outline.js";

/** The text that was parsed, shared by the objects that came from it. */
export interface Passage {
  readonly start: Required<Source>;
  /** Empty where positions are not kept. */
  readonly text: string;
  /** The length of the text, or Infinity if aliases may have made much more of it. */
  readonly extent?: number;
  outline?: Outline;
  lineStarts?: number[];
  repeatedKeys?: readonly RepeatedKeyPlace[];
}

/** A key that its map has already. */
export interface Repeat {
  readonly key: string;
  readonly offset: number;
  readonly isAtTop: boolean;
}

export type RepeatedKeyPlace = Omit<Repeat, "offset"> & { readonly source: Source };

interface Origin {
  readonly passage: Passage;
  /** The way from the passage's top to the object. */
  readonly path: FieldPath;
  /** Its first line, where that is known without parsing again. */
  readonly line?: number;
}

/** For an object that a tool made, whose fields may each come from another file. */
export interface Locator {
  source(): Source | undefined;
  locate(path: FieldPath, offsetInString?: number): Source | undefined;
}

const origins = new WeakMap<object, Origin>();
const locators = new WeakMap<object, Locator>();
const fields = new WeakMap<Source, FieldPath>();

export function recordLocator(object: object, locator: Locator): void {
  origins.delete(object);
  locators.set(object, locator);
}

/** The field for which `locate` gave this place, which may be that of an ancestor. */
export function fieldAt(source: Source): FieldPath | undefined {
  return fields.get(source);
}

export function recordOrigin(object: object, passage: Passage, path: FieldPath, line?: number): void {
  origins.set(object, { passage, path, line });
}

/** Makes `part` locatable as what is written at `path` in `whole`, such as the object in an AdmissionReview. */
export function inheritSource(part: object, whole: object, path: FieldPath = []): void {
  const locator = locators.get(whole);
  if (locator)
    locators.set(part, { ...locator, locate: (inner, offset) => locator.locate([...path, ...inner], offset) });
  const origin = origins.get(whole);
  if (origin)
    origins.set(part, path.length === 0 ? origin : { passage: origin.passage, path: [...origin.path, ...path] });
}

/** How much text an object stands for, at most; 0 for one that was not read from any. */
export function extentOf(manifest: object): number {
  return origins.get(manifest)?.passage.extent ?? 0;
}

/** The keys that stand twice in the document that an object was read from. */
export function repeatedKeysOf(manifest: object): readonly RepeatedKeyPlace[] {
  return origins.get(manifest)?.passage.repeatedKeys ?? [];
}

/** The file and first line of an object that was read from text. */
export function sourceOf(manifest: object): Source | undefined {
  const origin = origins.get(manifest);
  if (!origin) return locators.get(manifest)?.source();
  const { file, line } = origin.passage.start;
  return { file, line: origin.line ?? locate(manifest, [])?.line ?? line };
}

/**
 * The line and column of a field's key or a list's item, or of its nearest ancestor that is written. With
 * `offsetInString` (in UTF-16 units), the place of that character of the field's text.
 */
export function locate(manifest: object, path: FieldPath, offsetInString?: number): Source | undefined {
  const origin = origins.get(manifest);
  const source = origin ? placeIn(origin, path, offsetInString) : locators.get(manifest)?.locate(path, offsetInString);
  if (source) fields.set(source, path);
  return source;
}

function placeIn(origin: Origin, path: FieldPath, offsetInString: number | undefined): Source {
  const { passage } = origin;
  const { text, start } = passage;
  passage.outline ??= outlineOf(text);
  if (!passage.outline) return { file: start.file, line: origin.line ?? start.line };
  let place = { label: passage.outline, node: passage.outline };
  for (const step of [...origin.path, ...path]) {
    const child = childOf(text, place.node, typeof step === "object" ? step.key : step);
    if (!child) return positionIn(passage, startOf(text, place.label));
    place = child;
  }
  if (offsetInString === undefined) return positionIn(passage, startOf(text, place.label));
  return positionIn(passage, offsetInScalar(text, place.node, offsetInString));
}

/** The text of one of the lines that `locate` gives, for a snippet. Never a line that might hold a Secret's value. */
export function sourceLine(manifest: object, line: number): string | undefined {
  const origin = origins.get(manifest);
  if (!origin || mayShowSecret(manifest, origin)) return undefined;
  const { text, start } = origin.passage;
  const from = lineStartsOf(origin.passage)[line - start.line];
  if (from === undefined || from >= text.length) return undefined;
  const end = text.indexOf("\n", from);
  // What stands before a JSON item on its first line is not kept, but columns must still fit.
  return " ".repeat(from === 0 ? start.column - 1 : 0) + text.slice(from, end < 0 ? undefined : end);
}

function mayShowSecret(manifest: { kind?: unknown }, { passage, path }: Origin): boolean {
  if (manifest.kind === "Secret") return true;
  const holdsOthers = path.length > 0 || manifest.kind === "AdmissionReview" || manifest.kind === "PolicyTest";
  return holdsOthers && /kind["']?\s*:\s*["']?Secret/.test(passage.text);
}

export function positionIn(passage: Passage, offset: number): Required<Source> {
  const starts = lineStartsOf(passage);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] as number) <= offset) low = middle;
    else high = middle - 1;
  }
  const { file, line, column } = passage.start;
  return { file, line: line + low, column: offset - (starts[low] as number) + (low === 0 ? column : 1) };
}

function lineStartsOf(passage: Passage): number[] {
  if (passage.lineStarts) return passage.lineStarts;
  const starts = [0];
  for (let at = passage.text.indexOf("\n"); at >= 0; at = passage.text.indexOf("\n", at + 1)) starts.push(at + 1);
  passage.lineStarts = starts;
  return starts;
}
