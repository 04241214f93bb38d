import { aggregate, type FieldError, formatFieldError } from "./field-error.js";
import { qualified } from "./manifest.js";
import { goQuote } from "./text.js";

/** The Status with which the server turns a request down. Refusals are returned; only our own bugs are thrown. */
export interface Refusal {
  readonly code: number;
  readonly reason: string;
  readonly message: string;
  /** The fields at fault, so that a report can point at their lines. */
  readonly causes?: readonly FieldError[];
}

export function badRequest(message: string, causes?: readonly FieldError[]): Refusal {
  return { code: 400, reason: "BadRequest", message, causes };
}

export function forbidden(of: { group: string; resource: string }, name: string, detail: string): Refusal {
  const subject = qualified(of.resource, of.group) + (name === "" ? "" : ` ${goQuote(name)}`);
  return { code: 403, reason: "Forbidden", message: `${subject} is forbidden: ${detail}` };
}

export function notFound(of: { group: string; resource: string }, name: string): Refusal {
  return { code: 404, reason: "NotFound", message: `${qualified(of.resource, of.group)} ${goQuote(name)} not found` };
}

export function invalidObject(
  of: { group: string; kind: string },
  name: string,
  causes: readonly FieldError[],
): Refusal {
  const message = `${qualified(of.kind, of.group)} ${goQuote(name)} is invalid: ${aggregate(causes.map(formatFieldError))}`;
  return { code: 422, reason: "Invalid", message, causes };
}

export function internalError(detail: string): Refusal {
  return { code: 500, reason: "InternalError", message: `Internal error occurred: ${detail}` };
}
