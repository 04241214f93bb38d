// JSON Patch as a mutating policy gets it from evanphx/json-patch 4.12, which departs from RFC 6902 in several ways.
import { cloneJson, getKey, isObject, type Json, type JsonObject, setKey, stringifyJson } from "../api/json.js";
import { byteLength, goQuote } from "../api/text.js";

/** One step of a patch. A `value` of null is not the same as none. */
export interface PatchOperation {
  readonly op: string;
  readonly path: string;
  readonly from?: string;
  readonly value?: Json;
}

export type PatchFailure =
  | { readonly outcome: "test-failed" }
  | { readonly outcome: "error"; readonly message: string }
  /** The library would panic; `cause` says on what. */
  | { readonly outcome: "crash"; readonly cause: string };

export type PatchResult = { readonly outcome: "patched"; readonly document: Json } | PatchFailure;

type Container = JsonObject | Json[];

interface Draft {
  root: Container;
  copiedBytes: number;
}

interface Place {
  readonly parent: Container;
  readonly key: string;
}

type Step = (draft: Draft, operation: PatchOperation) => PatchFailure | undefined;

/** Until the patch ends, a null that it wrote reads as an empty map, though nothing can be put in it. */
const WRITTEN_NULL: JsonObject = {};
const TEST_FAILED: PatchFailure = { outcome: "test-failed" };
const MAX_COPIED_BYTES = 3 * 1024 * 1024;

/** Applies all of the patch or none of it. Its arguments are left as they are. */
export function applyJsonPatch(document: JsonObject, patch: readonly PatchOperation[]): PatchResult {
  const draft: Draft = { root: cloneJson(document), copiedBytes: 0 };
  for (const operation of patch) {
    const step = getKey(STEPS, operation.op);
    const failure = step ? step(draft, operation) : error(`Unexpected kind: ${operation.op}`);
    if (failure) return failure;
  }
  return { outcome: "patched", document: patch.some(({ value }) => value === null) ? settled(draft.root) : draft.root };
}

const STEPS: Readonly<Record<string, Step>> = { add, remove, replace, move, copy, test };

function add({ root }: Draft, { path, value }: PatchOperation): PatchFailure | undefined {
  const place = placeOf(root, path);
  if (!place) return notApplicable("add", `doc is missing path: "${path}"`);
  return within(`error in add for path: '${path}'`, insert(place, written(value)));
}

function remove({ root }: Draft, { path }: PatchOperation): PatchFailure | undefined {
  const place = placeOf(root, path);
  if (!place) return notApplicable("remove", `doc is missing path: "${path}"`);
  return within(`error in remove for path: '${path}'`, drop(place));
}

/** Replacing a key that a map lacks adds it. */
function replace(draft: Draft, { path, value }: PatchOperation): PatchFailure | undefined {
  if (path === "") {
    if (value === undefined) return crash("it replaces the whole object and gives no value");
    const root = written(value);
    // A scalar in place of the whole document is passed over in silence.
    if (isContainer(root)) draft.root = root;
    return undefined;
  }
  const place = placeOf(draft.root, path);
  if (!place) return notApplicable("replace", `doc is missing path: ${path}`);
  if (badIndex(place)) return notApplicable("replace", `doc is missing key: ${path}`);
  if (Array.isArray(place.parent)) drop(place);
  return insert(place, written(value));
}

function move({ root }: Draft, { from, path }: PatchOperation): PatchFailure | undefined {
  if (!from) return noSource("move");
  const source = placeOf(root, from);
  if (!source) return notApplicable("move", `doc is missing from path: ${from}`);
  const value = read(source);
  const failure = drop(source);
  if (failure) return within(`error in move for path: '${source.key}'`, failure);
  const target = placeOf(root, path);
  if (!target) return notApplicable("move", `doc is missing destination path: ${path}`);
  return within(`error in move for path: '${path}'`, insert(target, value));
}

/** Copying a key that a map lacks writes null. */
function copy(draft: Draft, { from, path }: PatchOperation): PatchFailure | undefined {
  if (!from) return noSource("copy");
  const source = placeOf(draft.root, from);
  if (!source) return notApplicable("copy", `doc is missing from path: ${from}`);
  const failure = badIndex(source);
  if (failure) return within(`error in copy for from: '${from}'`, failure);
  const target = placeOf(draft.root, path);
  if (!target) return notApplicable("copy", `doc is missing destination path: ${path}`);
  const original = read(source);
  const value = original === WRITTEN_NULL ? original : settled(original);
  if (value !== null) draft.copiedBytes += byteLength(stringifyJson(value));
  if (draft.copiedBytes > MAX_COPIED_BYTES) {
    return error(
      `Unable to complete the copy, the accumulated size increase of copy is ${draft.copiedBytes}, exceeding the limit ${MAX_COPIED_BYTES}`,
    );
  }
  return within("error while adding value during copy", insert(target, value));
}

function test({ root }: Draft, { path, value }: PatchOperation): PatchFailure | undefined {
  let actual: Json = root;
  if (path !== "") {
    const place = placeOf(root, path);
    if (!place) return notApplicable("test", `is missing path: ${path}`);
    const failure = badIndex(place);
    if (failure) return within(`error in test for path: '${path}'`, failure);
    actual = read(place);
  }
  if (value === undefined)
    return actual === null || path === "" ? crash(`its test of "${path}" has no value`) : TEST_FAILED;
  // Null equals an empty map or list, and does not equal a null or a missing key.
  if (value === null) return isContainer(actual) && Object.keys(actual).length === 0 ? undefined : TEST_FAILED;
  return difference(actual, value);
}

function difference(actual: Json, expected: Json): PatchFailure | undefined {
  if (!isContainer(actual) || !isContainer(expected)) return actual === expected ? undefined : TEST_FAILED;
  const keys = Object.keys(actual);
  const isList = Array.isArray(actual);
  if (isList !== Array.isArray(expected) || keys.length !== Object.keys(expected).length) return TEST_FAILED;
  for (const key of keys) {
    if (!Object.hasOwn(expected, key)) return TEST_FAILED;
    const [left, right] = [read({ parent: actual, key }), read({ parent: expected, key })];
    const failure =
      isList && (left === null || right === null) ? crash("it tests a list that holds null") : difference(left, right);
    if (failure) return failure;
  }
  return undefined;
}

/** Whatever stands before the first slash is not looked at. */
function placeOf(root: Container, pointer: string): Place | undefined {
  let place: Place | undefined;
  for (const token of pointer.split("/").slice(1)) {
    const parent: Json = place ? read(place) : root;
    if (!isContainer(parent)) return undefined;
    place = { parent, key: token.replaceAll("~1", "/").replaceAll("~0", "~") };
  }
  return place;
}

/** Null where there is nothing. */
function read({ parent, key }: Place): Json {
  if (!Array.isArray(parent)) return getKey(parent, key) ?? null;
  return numberError(key) ? null : (parent.at(Number(key)) ?? null);
}

function insert({ parent, key }: Place, value: Json): PatchFailure | undefined {
  if (parent === WRITTEN_NULL) return crash(`it sets "${key}" inside a null that it wrote`);
  if (!Array.isArray(parent)) setKey(parent, key, value);
  else if (key === "-") parent.push(value);
  else {
    const places = parent.length + 1;
    const failure = within(`value was not a proper array index: '${key}'`, numberError(key)) ?? rangeError(key, places);
    if (failure) return failure;
    parent.splice((Number(key) + places) % places, 0, value);
  }
  return undefined;
}

function drop(place: Place): PatchFailure | undefined {
  const { parent, key } = place;
  const failure = badIndex(place);
  if (failure) return failure;
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else if (Object.hasOwn(parent, key)) delete parent[key];
  else return error(`Unable to remove nonexistent key: ${key}: missing value`);
  return undefined;
}

function badIndex({ parent, key }: Place): PatchFailure | undefined {
  return Array.isArray(parent) ? (numberError(key) ?? rangeError(key, parent.length)) : undefined;
}

function numberError(key: string): PatchFailure | undefined {
  const wellFormed = /^[+-]?\d+$/.test(key);
  if (wellFormed && BigInt.asIntN(64, BigInt(key)) === BigInt(key)) return undefined;
  return error(`strconv.Atoi: parsing ${goQuote(key)}: ${wellFormed ? "value out of range" : "invalid syntax"}`);
}

/** A negative index counts from the end. */
function rangeError(key: string, length: number): PatchFailure | undefined {
  if (Number(key) >= -length && Number(key) < length) return undefined;
  return error(`Unable to access invalid index: ${BigInt(key)}: invalid index referenced`);
}

function isContainer(value: Json): value is Container {
  return typeof value === "object" && value !== null;
}

function written(value: Json | undefined): Json {
  return value === null ? WRITTEN_NULL : cloneJson(value ?? null);
}

/** A copy in which written nulls are plain ones. */
function settled(value: Json | undefined): Json {
  if (value === WRITTEN_NULL || value === undefined) return null;
  if (Array.isArray(value)) return value.map(settled);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, settled(item)])) : value;
}

function error(message: string): PatchFailure {
  return { outcome: "error", message };
}

function crash(cause: string): PatchFailure {
  return { outcome: "crash", cause };
}

function within(context: string, failure: PatchFailure | undefined): PatchFailure | undefined {
  return failure?.outcome === "error" ? error(`${context}: ${failure.message}`) : failure;
}

function notApplicable(op: string, reason: string): PatchFailure {
  return error(`${op} operation does not apply: ${reason}: missing value`);
}

function noSource(op: string): PatchFailure {
  return error(`${op} operation failed to decode from: operation, missing from field: missing value`);
}
