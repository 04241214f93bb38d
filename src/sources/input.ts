import type { Note } from "../api/result.js";
import type { Text } from "./host.js";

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
}
