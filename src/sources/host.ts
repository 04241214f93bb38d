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

/** A run of a renderer on a copy of some files. */
export interface Job {
  readonly program: string;
  /** A `file` stands for where that path of the copy is. */
  readonly args: readonly (string | { readonly file: string })[];
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** In seconds. */
  readonly timeout: number;
  /** It may reach the network, so the same job can give another result. */
  readonly online?: boolean;
  /** Its output is the one file that it leaves. */
  readonly collect?: boolean;
}

export interface JobResult extends Omit<ProgramResult, "output"> {
  readonly output: Uint8Array;
}

export interface Git {
  /** Their URLs. */
  remotes(): Promise<string[]>;
  /** A host whose files are those of that commit. */
  revision(ref: string): Promise<Host>;
}

/** All that a run has of the world outside it. For a path that cannot be read, a method throws an `UnreadableError`. */
export interface Host {
  /** Follows links. */
  typeOf(path: string): PathType;
  list(folder: string): FolderEntry[];
  /** Absolute, and the same for every path that leads to one place. */
  realPath(path: string): string;
  read(file: string): Iterable<string>;
  readBytes?(file: string): Uint8Array;
  /** Reads a pipe to its end; `-` is standard input. */
  drain?(pipe: string): Promise<Text>;
  /** Runs a program with no shell, for at most `timeout` seconds. Undefined if there is no such program. */
  run?(program: string, args: readonly string[], timeout: number): Promise<ProgramResult | undefined>;
  /** Undefined if there is no such program. */
  render?(job: Job): Promise<JobResult | undefined>;
  /** `top` is the real path of a work tree. */
  git?(top: string): Promise<Git>;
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

/** In seconds, for a renderer. */
export const DEFAULT_TIMEOUT = 60;
