// Runs the built command. KADMIT_BIN names another build of it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { CheckReport } from "../../src/api/result.js";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
export const BIN: string = resolve(ROOT, process.env.KADMIT_BIN ?? "dist/bin/kadmit.cjs");

export interface RunOptions {
  /** The project's root by default. */
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
  nodeFlags?: readonly string[];
}

export interface Run {
  code: number | null;
  stdout: string;
  stderr: string;
}

export function kadmit(args: readonly string[], { cwd = ROOT, input = "", env, nodeFlags = [] }: RunOptions = {}): Run {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, BIN, ...args], {
    cwd,
    input,
    env: { PATH: process.env.PATH, ...env },
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: 100_000,
  });
  return { code: status, stdout, stderr };
}

/** `kadmit check -o json`, with its exit code. */
export function checkJson(args: readonly string[], options?: RunOptions): CheckReport & Pick<Run, "code"> {
  const { code, stdout, stderr } = kadmit(["check", "-o", "json", ...args], options);
  if (stdout === "") throw new Error(`kadmit printed no report: ${stderr}`);
  return { ...(JSON.parse(stdout) as CheckReport), code };
}

/** A folder that lasts as long as the test. A file that starts with `#!` can be run. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>>): string {
  const folder = mkdtempSync(join(tmpdir(), "kadmit-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: content.slice(0, 2) === "#!" ? 0o755 : 0o644 });
  }
  return folder;
}
