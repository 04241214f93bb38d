import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { UsageError } from "../../api/usage-error.js";
import type { Input, ReadLog } from "./input.js";
import { spool } from "./text.js";

const BUILDERS = [
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
] as const;

export async function kustomizeBuild(folder: string, log: ReadLog): Promise<Input | undefined> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`-k needs the folder of a kustomization, and ${folder} is no folder`);
  }
  for (const [program, command] of BUILDERS) {
    const child = spawn(program, [command, resolve(folder)], { stdio: ["ignore", "pipe", "pipe"] });
    try {
      await once(child, "spawn");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") continue;
      throw error;
    }
    const [text, complaint, [code]] = await Promise.all([
      spool(child.stdout),
      readAll(child.stderr),
      once(child, "close"),
    ]);
    const file = `<kustomize build ${folder}>`;
    if (code === 0) return { file, id: `<${resolve(folder)}>`, origin: "built", text };
    log.error({ message: `\`${program} ${command} ${folder}\` failed: ${complaint.trim()}` });
    return undefined;
  }
  throw new UsageError("-k needs kustomize or kubectl on the PATH");
}
