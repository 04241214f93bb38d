// The package as `npm pack` makes it, and its `kadmit playground`.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, type Run } from "../../cli/kadmit.js";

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

/** Packs a copy without its scripts, since packing in place would build anew and empty dist/ under the other tests. */
export function install(project: string): Installed {
  const [copy, home] = [join(project, "copy"), join(project, "node_modules/kadmit")];
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as Record<
    string,
    unknown
  >;
  cpSync(join(ROOT, "dist"), join(copy, "dist"), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  const tarball = execFileSync("npm", ["pack", "--silent"], { cwd: copy, encoding: "utf8" }).trim();
  mkdirSync(home, { recursive: true });
  execFileSync("tar", ["-xzf", join(copy, tarball), "--strip-components=1", "-C", home]);
  symlinkSync(join(ROOT, "node_modules/@pulumi"), join(project, "node_modules/@pulumi"));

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
