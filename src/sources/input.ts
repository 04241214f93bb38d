import type { Manifest } from "../api/manifest.js";
import type { Note } from "../api/result.js";
import type { Doubt } from "./doubt.js";
import type { Text } from "./host.js";
import type { Deployed } from "./render/deployed.js";

/** A file, or a stream that stands for one. */
export interface Input {
  /** The name that reports give it. */
  readonly file: string;
  /** The same for every path that leads to it. */
  readonly id: string;
  readonly text: Text;
  /** What is named must hold manifests. What is found in a folder, or built by kustomize, may be anything. */
  readonly origin: "named" | "found" | "built";
  /** Its documents are patches, and this is what to say of each. */
  readonly patchNote?: Note;
  /** What to say with the result of each of its documents. */
  readonly resultNote?: Note;
  /** What a server would get otherwise of one of its documents. */
  doubtsOn?(document: Manifest): Doubt[];
  /** Its objects, where they are read already. It then has no text. */
  readonly manifests?: readonly Manifest[];
  /** How each of them gets to its cluster, where they were rendered. */
  readonly deployed?: ReadonlyMap<Manifest, Deployed>;
}

export function heldInput(manifests: readonly Manifest[]): Input {
  return { file: "<rendered>", id: "<rendered>", origin: "named", text: () => [], manifests };
}
