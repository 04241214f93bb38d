import { structuredPatch } from "diff";
import { isObject, type Json } from "../../src/api/json.js";
import { compareText } from "../../src/api/text.js";
import { toYaml } from "../../src/manifest/write.js";

export interface Hunk {
  /** The keys that lead to its first line. */
  readonly within: string;
  /** Each starts with `+`, `-` or a space. */
  readonly lines: readonly string[];
}

/** With its keys in order, as kubectl prints it, so that a step which only reorders them shows no change. */
export function sortedYaml(value: Json): string {
  function sorted(part: Json | undefined): unknown {
    if (Array.isArray(part)) return part.map(sorted);
    if (!isObject(part)) return part;
    const keys = Object.keys(part).sort(compareText);
    return Object.fromEntries(keys.map((key) => [key, sorted(part[key])]));
  }
  return toYaml(sorted(value));
}

export function hunksBetween(before: string, after: string): Hunk[] {
  const lines = after.split("\n");
  return structuredPatch("", "", before, after, "", "", { context: 1 }).hunks.map((hunk) => ({
    within: keysAbove(lines, hunk.newStart - 1).join(" › "),
    lines: hunk.lines,
  }));
}

function keysAbove(lines: readonly string[], index: number): string[] {
  const depthOf = (line = "") => line.search(/[^ -]/);
  const keys: string[] = [];
  let depth = depthOf(lines[index]);
  for (const line of lines.slice(0, index).reverse()) {
    if (depthOf(line) >= depth || depthOf(line) < 0) continue;
    depth = depthOf(line);
    keys.unshift(line.slice(depth).replace(/:(?: .*)?$/, ""));
  }
  return keys;
}
