import type { Json, JsonObject } from "../../api/json.js";
import { objectAt, textAt } from "../fields.js";

/** A kustomization's `images` after a tool has set some. Flux merges an entry with its namesake, and Argo CD replaces it. */
export function withImages(own: readonly Json[], added: readonly Json[], how: "merge" | "replace"): Json[] {
  const images = own.map((each) => objectAt(each));
  for (const { name, newName, newTag, digest } of added.map((each) => objectAt(each))) {
    const index = images.findIndex((each) => each.name === name);
    const old: JsonObject = images[index] ?? {};
    const keeps = (value: Json | undefined) => (how === "merge" ? !value : value === "*");
    const isVersionKept = how === "merge" ? !newTag && !digest : newTag === "*";
    const version = isVersionKept
      ? { newTag: old.newTag, digest: old.digest }
      : { newTag: textAt(newTag) || undefined, digest };
    images.splice(index < 0 ? images.length : index, 1, {
      name,
      newName: keeps(newName) ? old.newName : newName,
      ...version,
    });
  }
  return images;
}

/** An argument of `kustomize edit set image`, such as `web=registry.example/web:2`. */
export function parseImage(text: string): JsonObject {
  const [, name, image = ""] = /^(?:([^=]*)=)?(.*)$/s.exec(text) ?? [];
  const [, repository, newTag, digest] = /^(.*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(image) ?? [];
  return name === undefined ? { name: repository, newTag, digest } : { name, newName: repository, newTag, digest };
}
