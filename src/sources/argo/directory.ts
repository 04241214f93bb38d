import { relative } from "pathe";
import type { JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { streamEntries } from "../../manifest/stream.js";
import { isOn, textAt } from "../fields.js";
import { RenderFault, unseenNote } from "../render/failures.js";
import type { Scope } from "../render/scope.js";
import { type Place, textOf, walk } from "../render/tree.js";

/** In these globs, a `*` crosses a slash. */
export async function matcherOf(glob: string): Promise<(path: string) => boolean> {
  return (await import("picomatch")).default(glob, { bash: true, dot: true, nonegate: true, noextglob: true });
}

/** The manifests of a plain folder, under the source's `directory` block. */
export async function readDirectory(directory: JsonObject, { tree, folder }: Place, scope: Scope): Promise<Manifest[]> {
  const [include, exclude] = [textAt(directory, "include"), textAt(directory, "exclude")];
  const isIncluded = include === "" ? () => true : await matcherOf(include);
  const isExcluded = exclude === "" ? () => false : await matcherOf(exclude);

  const { tools } = scope.workshopFor(scope.target);

  return walk(tree, folder, () => isOn(directory, "recurse")).flatMap(({ type, path }) => {
    const inner = relative(`/${folder}`, `/${path}`);
    if (type !== "file" || !/\.(?:ya?ml|json|jsonnet)$/.test(path) || isExcluded(inner) || !isIncluded(inner))
      return [];
    const [text, file] = [textOf(tree, path), tree.nameOf(path) ?? path];
    if (text.includes("+argocd:skip-file-rendering")) return [];
    if (path.endsWith(".jsonnet")) {
      scope.note(unseenNote("Jsonnet is not rendered. Run `jsonnet` yourself, and pipe it in.", { file, line: 1 }));
      return [];
    }
    const entries = Array.from(streamEntries([text], { file }), (entry) => {
      tools.report();
      return entry;
    });
    const [fault] = entries.flatMap((entry) => (entry.manifest ? [] : entry.error));
    if (!fault) return entries.flatMap(({ manifest }) => manifest ?? []);
    // Argo CD passes over a file that it cannot read, unless it looks like a manifest.
    if (["apiVersion", "kind", "metadata"].every((key) => text.includes(`${key}:`) || text.includes(`"${key}"`))) {
      throw new RenderFault(fault.message, fault.source);
    }
    return [];
  });
}
