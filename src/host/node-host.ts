import { createReadStream, type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { UsageError } from "../api/usage-error.js";
import type { Host, PathType, ProgramResult, Text } from "../sources/host.js";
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
  readBytes: (file) => guarded(() => readFileSync(file)),
  drain,
  run,
  render: async (job) => (await import("./render.js")).render(job),
  git: async (top) => (await import("./git.js")).gitAt(top, nodeHost),
};

function typeOf(entry: Dirent | Stats): PathType {
  return entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "pipe";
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
