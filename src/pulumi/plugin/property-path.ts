import type { Steps } from "../unknowns.js";

/** Pulumi's way of writing a path: `metadata.labels["app.kubernetes.io/name"]`. */
export function formatPropertyPath(path: Steps): string {
  const parts = path.map((step) =>
    typeof step === "string" && /^[A-Za-z_]\w*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return parts.join("").replace(/^\./, "");
}

/** A `*` step stands for every key or index. */
export function parsePropertyPath(text: string): Steps {
  return Array.from(text.matchAll(/\["((?:[^"\\]|\\.)*)"\]|\[(\d+)\]|[^.[\]]+/g), ([step, quoted, index]) => {
    if (index !== undefined) return Number(index);
    return quoted?.replace(/\\(.)/g, "$1") ?? step;
  });
}
