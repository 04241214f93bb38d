import type { KubeObject } from "../../api/manifest.js";
import { compareText } from "../../api/text.js";
import type { Review } from "../plugin.js";

/** The names of the classes that one of the annotations marks as the default: the newest first, and then by name. */
export function defaultClasses({ cluster }: Review, groupKind: string, annotations: readonly string[]): string[] {
  const created = ({ metadata }: KubeObject): string => metadata.creationTimestamp ?? "";
  return cluster
    .list(groupKind)
    .filter(({ metadata }) => annotations.some((key) => metadata.annotations?.[key] === "true"))
    .sort((a, b) => compareText(created(b), created(a)))
    .map(({ metadata }) => metadata.name ?? "");
}
