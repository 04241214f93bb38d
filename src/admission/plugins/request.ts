import { forbidden, type Refusal } from "../../api/refusal.js";
import type { Operation } from "../../api/request.js";
import type { Review } from "../plugin.js";

/** The object of a request for the resource itself, if it is of that kind and one of those operations. */
export function objectOf<T>(review: Review, groupKind: string, ...operations: Operation[]): T | undefined {
  const applies = review.kind.groupKind === groupKind && review.subresource === "";
  return applies && operations.includes(review.operation) ? (review.object as T) : undefined;
}

/** A plugin's refusal. It names an object that has no name yet by its `generateName`. */
export function refuse(review: Review, detail: string): Refusal {
  const { name, generateName } = review.object?.metadata ?? {};
  return forbidden(review.resource, review.name || (name ?? generateName ?? "Unknown"), detail);
}
