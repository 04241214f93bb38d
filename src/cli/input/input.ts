import type { Note, InputError } from "../../api/result.js";
import { systemReason, type Text } from "./text.js";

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

/** What reading came across besides manifests. The same thing, met by two paths, counts once. */
export class ReadLog {
  readonly errors: InputError[] = [];
  readonly notes: Note[] = [];
  private readonly skippedIds = new Set<string>();
  private readonly said = new Set<string>();

  get skipped(): number {
    return this.skippedIds.size;
  }

  skip(id: string): void {
    this.skippedIds.add(id);
  }

  error(error: InputError): void {
    if (this.isNew(error)) this.errors.push(error);
  }

  note(note: Note): void {
    if (this.isNew(note)) this.notes.push(note);
  }

  /** Records that the system would not read a path. */
  unreadable(file: string, error: unknown): void {
    this.error({ message: `cannot read it: ${systemReason(error)}`, source: { file, line: 1 } });
  }

  private isNew({ message, source }: InputError): boolean {
    return this.said.size < this.said.add(`${source?.file}\n${source?.line}\n${message}`).size;
  }
}
