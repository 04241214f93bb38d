// The package as `npm pack` makes it, and its `kadmit playground`.
import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Run } from "../../cli/kadmit.js";
import { installPacked } from "../../packed.js";

export interface Served {
  readonly address: string;
  stop(): void;
}

export interface Installed {
  /** A project that has the package. */
  readonly project: string;
  readonly site: string;
  run(args: readonly string[], cwd: string): Run;
  serve(args: readonly string[], cwd?: string): Promise<Served>;
}

export function install(): Installed {
  const project = installPacked(["@pulumi"]);
  const home = join(project, "node_modules/kadmit");
  const bin = join(home, "dist/bin/kadmit.cjs");
  return {
    project,
    site: join(home, "dist/playground"),
    run(args, cwd) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
        cwd,
        encoding: "utf8",
        timeout: 100_000,
      });
      return { code: status, stdout, stderr };
    },
    async serve(args, cwd = project) {
      const child = spawn(process.execPath, [bin, "playground", "--port", "0", ...args], { cwd });
      let complaint = "";
      child.stderr.on("data", (chunk) => (complaint += chunk));
      for await (const address of createInterface(child.stdout)) return { address, stop: () => void child.kill() };
      throw new Error(`kadmit playground did not start: ${complaint}`);
    },
  };
}
