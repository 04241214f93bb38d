import { spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** A program that runs in the background, and never outlives this process. */
export interface Daemon {
  /** Throws, with the end of the program's log, if it is no longer running. */
  assertRunning(): void;
  stop(): Promise<void>;
}

// The program gets a process group of its own, which ends when its standard input closes. The system closes that pipe
// however this process ends, so even a killed test run leaves no server behind.
const END_WITH_INPUT = 'exec 3<&0; (read -r line <&3; kill -s KILL 0) & exec "$@"';

export function startDaemon(program: string, args: readonly string[], logFolder: string): Daemon {
  const logFile = join(logFolder, `${basename(program)}.log`);
  const log = openSync(logFile, "w");
  const child = spawn("sh", ["-c", END_WITH_INPUT, "sh", program, ...args], {
    detached: true,
    // They are Go programs that live for seconds: collecting garbage less often saves a fifth of their work.
    env: { GOGC: "800", ...process.env },
    stdio: ["pipe", log, log],
  });
  closeSync(log);
  const ended = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
  return {
    assertRunning() {
      if (child.exitCode === null && child.signalCode === null) return;
      const lastLines = readFileSync(logFile, "utf8").trimEnd().split("\n").slice(-10);
      throw new Error(`${basename(program)} has ended:\n${lastLines.join("\n")}`);
    },
    async stop() {
      child.stdin?.destroy();
      await ended;
    },
  };
}
