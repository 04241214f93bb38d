import { type Json, stringifyJson } from "./json.js";
import { goQuote } from "./text.js";

/** The way to a value in an object: field names, list indexes, and `{ key }` for an entry of a map. */
export type FieldPath = readonly (string | number | { readonly key: string })[];

export type FieldErrorType =
  | "Invalid value"
  | "Required value"
  | "Unsupported value"
  | "Duplicate value"
  | "Forbidden"
  | "Too long"
  | "Too many"
  | "Not found"
  | "Internal error";

/** One thing that is wrong with one field, in the server's terms. */
export interface FieldError {
  readonly type: FieldErrorType;
  readonly path: FieldPath;
  /** Where the field is in the object, if the server prints another path. */
  readonly realPath?: FieldPath;
  /** The value at fault, where the server's message shows it. */
  readonly value?: Json;
  readonly detail?: string;
}

export function formatPath(path: FieldPath): string {
  let text = "";
  for (const step of path) {
    if (typeof step === "string") text += text === "" ? step : `.${step}`;
    else text += `[${typeof step === "number" ? step : step.key}]`;
  }
  return text;
}

export function formatFieldError({ type, path, value, detail }: FieldError): string {
  const shown = value === undefined ? "" : `: ${typeof value === "string" ? goQuote(value) : stringifyJson(value)}`;
  return `${formatPath(path) || "<nil>"}: ${type}${shown}${detail ? `: ${detail}` : ""}`;
}

/** Several messages as Go's aggregate error prints them: repeats dropped, and brackets around more than one. */
export function aggregate(messages: readonly string[]): string {
  const distinct = [...new Set(messages)];
  return distinct.length > 1 ? `[${distinct.join(", ")}]` : distinct.join("");
}

export function invalid(path: FieldPath, value: Json | undefined, detail: string): FieldError {
  return { type: "Invalid value", path, value, detail };
}

export function required(path: FieldPath, detail?: string): FieldError {
  return { type: "Required value", path, detail };
}

export function unsupported(path: FieldPath, value: Json, supported: readonly string[]): FieldError {
  return { type: "Unsupported value", path, value, detail: supportedValues(supported) };
}

export function supportedValues(supported: readonly string[]): string {
  return `supported values: ${supported.map(goQuote).join(", ")}`;
}

export function duplicate(path: FieldPath, value: Json): FieldError {
  return { type: "Duplicate value", path, value };
}

export function forbiddenField(path: FieldPath, detail: string): FieldError {
  return { type: "Forbidden", path, detail };
}

/** A path as `valueAt` takes it. */
export function stepsOf(path: FieldPath): (string | number)[] {
  return path.map((step) => (typeof step === "object" ? step.key : step));
}
