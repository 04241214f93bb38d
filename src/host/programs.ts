// Running another program: never through a shell, and never for ever.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { onExit } from "signal-exit";
import { MIB } from "../manifest/limits.js";

export interface Finished {
  /** Null if it was stopped. `complaint` then says why. */
  readonly code: number | null;
  readonly output: Buffer;
  readonly complaint: string;
}

export interface Limits {
  /** In seconds. */
  readonly timeout: number;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
  /** In bytes. */
  readonly mostOutput?: number;
}

const MOST_OUTPUT = 512 * MIB;
const IS_WINDOWS = process.platform === "win32";

/** A relative entry of PATH is passed over, since it would be a folder of the repository. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders
    .map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return statSync(path).isFile();
      } catch {
        return false;
      }
    });
}

export async function execute(
  program: string,
  args: readonly string[],
  { timeout, env, input, mostOutput = MOST_OUTPUT }: Limits,
): Promise<Finished> {
  // In a group of its own, it can be stopped with all that it has started.
  const child = spawn(program, args, { env, detached: !IS_WINDOWS, stdio: "pipe" });
  await once(child, "spawn");
  let reason: string | undefined;
  function stop(why: string): void {
    reason ??= why;
    try {
      process.kill(IS_WINDOWS ? Number(child.pid) : -Number(child.pid), "SIGKILL");
    } catch {
      // It has just ended.
    }
    child.stdout.destroy();
    child.stderr.destroy();
  }
  const timer = setTimeout(
    stop,
    timeout * 1000,
    `it was stopped after ${timeout} seconds; --render-timeout gives it longer`,
  );
  const forget = onExit(() => stop("kadmit has ended"));

  const [output, complaint]: [Buffer[], Buffer[]] = [[], []];
  let size = 0;
  const collectIn = (chunks: Buffer[]) => (chunk: Buffer) => {
    if ((size += chunk.length) > mostOutput) stop(`it was stopped at the limit of ${mostOutput / MIB} MiB of output`);
    else chunks.push(chunk);
  };
  child.stdout.on("data", collectIn(output));
  child.stderr.on("data", collectIn(complaint));
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  const [code] = await once(child, "close");
  clearTimeout(timer);
  forget();
  return {
    code: reason ? null : code,
    output: Buffer.concat(output),
    complaint: reason ?? Buffer.concat(complaint).toString(),
  };
}
