// What renderers gave, by key. It only saves time, so a cache that cannot be read or written is no error.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { JobResult } from "../sources/host.js";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
let isSwept = false;

function cacheFolder(): string {
  const { KADMIT_CACHE, XDG_CACHE_HOME } = process.env;
  return join(KADMIT_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "kadmit"), "renders");
}

function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return undefined;
    throw error;
  }
}

/** An entry is a line with the exit code and its length, then the output or, for a failure, the complaint. */
export function readCached(key: string): JobResult | undefined {
  const entry = quietly(() => readFileSync(join(cacheFolder(), key)));
  const [head = "", code, length] = /^([01]) (\d+)\n/.exec(entry?.toString("latin1", 0, 20) ?? "") ?? [];
  const body = entry?.subarray(head.length);
  if (!body || body.length !== Number(length)) return undefined;
  return code === "0"
    ? { code: 0, output: body, complaint: "" }
    : { code: 1, output: new Uint8Array(), complaint: body.toString() };
}

export function writeCached(key: string, { code, output, complaint }: JobResult): void {
  quietly(() => {
    const folder = cacheFolder();
    // What was rendered can hold Secrets.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const body = code === 0 ? output : Buffer.from(complaint);
    const partial = join(folder, `${key}.${process.pid}`);
    writeFileSync(partial, Buffer.concat([Buffer.from(`${code} ${body.length}\n`), body]), { mode: 0o600 });
    renameSync(partial, join(folder, key));
    if (!isSwept) sweep(folder);
  });
}

function sweep(folder: string): void {
  isSwept = true;
  for (const file of readdirSync(folder)
    .filter((name) => /^[\da-f]{64}/.test(name))
    .map((name) => join(folder, name))) {
    if (Date.now() - statSync(file).mtimeMs > KEPT_MS) rmSync(file, { force: true });
  }
}
