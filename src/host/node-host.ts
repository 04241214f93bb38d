import { createReadStream, type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { UsageError } from "../api/usage-error.js";
import { MIB } from "../manifest/limits.js";
import { type Host, type PathType, type ProgramResult, type Text, UnreadableError } from "../sources/host.js";
import { MAX_RENDERED_BYTES } from "../sources/whole-text.js";
import { asUnreadable, guarded } from "./errors.js";
import { fileText, spool } from "./text.js";

let standardInputTaken = false;

/** This machine's files, standard input and programs. */
export const nodeHost: Host = {
  typeOf: (path) => guarded(() => typeOf(statSync(path))),
  list: (folder) =>
    guarded(() => readdirSync(folder, { withFileTypes: true })).map((entry) => ({
      name: entry.name,
      type: entry.isSymbolicLink() ? "link" : typeOf(entry),
    })),
  realPath: (path) => guarded(() => realpathSync(path)),
  read: fileText,
  readBytes: (file) => guarded(() => bytesOf(file)),
  drain,
  run,
  render: async (job) => (await import("./render.js")).render(job),
  git: async (top) => (await import("./git.js")).gitAt(top, nodeHost),
};

function typeOf(entry: Dirent | Stats): PathType {
  return entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "pipe";
}

function bytesOf(file: string): Uint8Array {
  if (statSync(file).size <= MAX_RENDERED_BYTES) return readFileSync(file);
  throw new UnreadableError(`it is larger than the limit of ${MAX_RENDERED_BYTES / MIB} MiB`);
}

function drain(pipe: string): Promise<Text> {
  if (pipe === "-" && standardInputTaken) throw new UsageError("standard input (-) can be read only once");
  standardInputTaken ||= pipe === "-";
  return spool(pipe === "-" ? process.stdin : createReadStream(pipe)).catch(asUnreadable);
}

async function run(name: string, args: readonly string[], timeout: number): Promise<ProgramResult | undefined> {
  const { execute, findProgram } = await import("./programs.js");
  const program = findProgram(name);
  if (program === undefined) return undefined;
  const { code, output, complaint } = await execute(program, args, { timeout });
  return { code, complaint, output: await spool([output]) };
}
