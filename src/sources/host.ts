/** Gives a text from its start, in chunks, as often as it is called. */
export type Text = () => Iterable<string>;

/** A pipe is whatever can be read only once. */
export type PathType = "file" | "folder" | "pipe";

export interface FolderEntry {
  readonly name: string;
  readonly type: PathType | "link";
}

export interface ProgramResult {
  readonly code: number | null;
  readonly output: Text;
  /** What it wrote to standard error. */
  readonly complaint: string;
}

/** All that a run has of the world outside it. For a path that cannot be read, a method throws an `UnreadableError`. */
export interface Host {
  /** Follows links. */
  typeOf(path: string): PathType;
  list(folder: string): FolderEntry[];
  /** Absolute, and the same for every path that leads to one place. */
  realPath(path: string): string;
  read(file: string): Iterable<string>;
  /** Reads a pipe to its end; `-` is standard input. */
  drain?(pipe: string): Promise<Text>;
  /** Runs a program with no shell. Undefined if there is no such program. */
  run?(program: string, args: readonly string[]): Promise<ProgramResult | undefined>;
  /** Called often while a run goes on. */
  progress?(describe: () => string): void;
}

/** Its message is the reason alone, such as "no such file or directory". */
export class UnreadableError extends Error {
  override readonly name = "UnreadableError";
}

/** Undefined if nothing can be read at `path`. */
export function typeAt(host: Host, path: string): PathType | undefined {
  try {
    return host.typeOf(path);
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}
