import { note } from "../api/notes/catalogue.js";
import type { InputError, Note } from "../api/result.js";
import { UnreadableError } from "./host.js";

/** What reading came across besides manifests. The same thing, met by two paths, counts once. */
export class ReadLog {
  readonly errors: InputError[] = [];
  private readonly noted: Note[] = [];
  private readonly skippedPaths = new Map<string, string>();
  private readonly said = new Set<string>();
  /** The paths that the user named, each with the ids of the files that it stands for. */
  private readonly named = new Map<string, readonly string[]>();
  private readonly fruitful = new Set<string>();

  get skipped(): string[] {
    return [...this.skippedPaths.values()];
  }

  /** Ask once all is read: only then is it known which paths gave nothing. */
  get notes(): Note[] {
    const barren = [...this.named].filter(([, ids]) => !ids.some((id) => this.fruitful.has(id)));
    return [...this.noted, ...barren.map(([path]) => note("path-empty", `Nothing was read from ${path}.`))];
  }

  /** A path that the user named must give something, or get a note. */
  expect(path: string, ids: readonly string[]): void {
    this.named.set(path, ids);
  }

  /** The file held something, or something was said of it. */
  gave(id: string): void {
    this.fruitful.add(id);
  }

  skip({ id, file }: { id: string; file: string }): void {
    if (!this.skippedPaths.has(id)) this.skippedPaths.set(id, file);
  }

  error(error: InputError): void {
    if (this.isNew(error)) this.errors.push(error);
  }

  note(remark: Note): void {
    if (this.isNew(remark)) this.noted.push(remark);
  }

  /** Takes over all that another log has so far. */
  absorb(other: ReadLog): void {
    for (const error of other.errors) this.error(error);
    for (const remark of other.noted) this.note(remark);
    for (const [id, file] of other.skippedPaths) this.skip({ id, file });
    for (const [path, ids] of other.named) this.expect(path, ids);
    for (const id of other.fruitful) this.gave(id);
  }

  /** Records that the host would not read a path. Any other error is thrown on. */
  unreadable(file: string, error: unknown): void {
    if (!(error instanceof UnreadableError)) throw error;
    this.error({ message: `cannot read it: ${error.message}`, source: { file, line: 1 } });
  }

  private isNew({ message, source }: InputError): boolean {
    return this.said.size < this.said.add(`${source?.file}\n${source?.line}\n${message}`).size;
  }
}
