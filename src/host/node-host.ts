import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, type Dirent, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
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
  drain,
  run,
};

function typeOf(entry: Dirent | Stats): PathType {
  return entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "pipe";
}

function drain(pipe: string): Promise<Text> {
  if (pipe === "-" && standardInputTaken) throw new UsageError("standard input (-) can be read only once");
  standardInputTaken ||= pipe === "-";
  return spool(pipe === "-" ? process.stdin : createReadStream(pipe)).catch(asUnreadable);
}

async function run(program: string, args: readonly string[]): Promise<ProgramResult | undefined> {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  try {
    await once(child, "spawn");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
  const [output, complaint, [code]] = await Promise.all([
    spool(child.stdout),
    readAll(child.stderr),
    once(child, "close"),
  ]);
  return { code, output, complaint };
}
