// npm run bench:growth -- [PATTERN]   CPU and memory for each dimension of the input, at its usual size and ten times that.
// The figures are kadmit's own, without those of helm, kustomize and git. Its heap is capped at 512 MB.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { renderers } from "../tools/renderers.js";
import { CHECKS } from "./growth/checks.js";
import { DRAINS } from "./growth/drains.js";
import type { Dimension, Files } from "./growth/objects.js";
import { REPOSITORIES } from "./growth/repositories.js";

/** Start-up hides some growth, and caches add some. */
const MOST_GROWTH = 15;
const PROBE = `process.on("exit", () => require("node:fs").writeSync(3, JSON.stringify(process.resourceUsage())));`;

const { values: flags, positionals } = parseArgs({ options: { keep: { type: "string" } }, allowPositionals: true });
const work = resolve(flags.keep ?? mkdtempSync(join(tmpdir(), "kadmit-bench-")));
const env = {
  ...process.env,
  KADMIT_CACHE: join(work, "cache"),
  PATH: [...(await renderers()), process.env.PATH].join(delimiter),
};

function write(folder: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    const documents =
      typeof content === "string" ? [content] : content.map((each) => JSON.stringify(each, undefined, 1));
    writeFileSync(join(folder, file), documents.join("\n---\n"));
  }
}

function run(name: string, { args, files, committed }: Dimension, n: number): { cpu: number; megabytes: number } {
  const cwd = join(work, `${name.replace(/\W+/g, "-")}-${n}`);
  const git = (...rest: string[]) =>
    execFileSync(
      "git",
      ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0", ...rest],
      { cwd },
    );
  rmSync(cwd, { recursive: true, force: true });
  if (committed) {
    write(cwd, committed(n));
    for (const step of ["init -q", "add -A", "commit -qm Start", "rm -rq ."]) git(...step.split(" "));
  }
  write(cwd, files(n));
  const node = ["--max-old-space-size=512", "--require", join(work, "probe.cjs"), resolve("dist/bin/kadmit.cjs")];
  const { status, output } = spawnSync(process.execPath, [...node, ...args.split(" ")], {
    cwd,
    env,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    timeout: 300_000,
    killSignal: "SIGKILL",
  });
  // Exit code 1 is a denial, and as good as 0.
  if (status !== 0 && status !== 1) {
    console.error(`${name} at ${n} ended with ${status}. ${String(output[2]).slice(0, 300)}`);
    return { cpu: Number.NaN, megabytes: Number.NaN };
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: Math.round(maxRSS / 1024) };
}

try {
  write(work, { "probe.cjs": PROBE });
  for (const [name, dimension] of Object.entries({ ...REPOSITORIES, ...DRAINS, ...CHECKS })) {
    if (!new RegExp(positionals[0] ?? "").test(name)) continue;
    const [small, large] = [run(name, dimension, dimension.usual), run(name, dimension, 10 * dimension.usual)];
    const growth = large.cpu / small.cpu;
    if (!(growth <= MOST_GROWTH)) process.exitCode = 1;
    const cpu = `${small.cpu.toFixed(2)} to ${large.cpu.toFixed(2)} s (${growth.toFixed(1)}x)`;
    console.log(
      `${`${name}, ${dimension.usual}`.padEnd(54)}${cpu.padEnd(28)}${small.megabytes} to ${large.megabytes} MB`,
    );
  }
} finally {
  if (!flags.keep) rmSync(work, { recursive: true });
}
