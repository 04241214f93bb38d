import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Usage {
  /** In seconds, of every thread. */
  readonly cpu: number;
  readonly wall: number;
  readonly peakMegabytes: number;
}

const PROBE = `process.on("exit", () => require("node:fs").writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs Node with these arguments. Exit code 1 is a denial, and as good as 0. */
function runOnce(args: readonly string[]): { wall: number; told: string } {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit", "pipe"] });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} ended with ${status}`);
  return { wall, told: String(output[3]) };
}

function probeOnce(args: readonly string[], probe: string): Usage {
  const { wall, told } = runOnce(["--require", probe, ...args]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(told) as NodeJS.ResourceUsage;
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, wall, peakMegabytes: maxRSS / 1024 };
}

function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median wall times, of runs that take turns. There is no probe, which would add to a bare start. */
export function wallTimes(commands: readonly (readonly string[])[], runs: number): number[] {
  const rounds = Array.from({ length: runs }, () => commands.map((args) => runOnce(args).wall));
  return commands.map((_, i) => medianOf(rounds.map((round) => round[i] ?? Number.NaN)));
}

/** The median of each command's runs. They take turns, so that other load on the machine meets them all alike. */
export function measure<const Commands extends readonly (readonly string[])[]>(
  commands: Commands,
  runs: number,
  folder: string,
): { [Index in keyof Commands]: Usage } {
  const probe = join(folder, "probe.cjs");
  writeFileSync(probe, PROBE);
  const rounds = Array.from({ length: runs }, () => commands.map((args) => probeOnce(args, probe)));
  const median = (index: number, key: keyof Usage): number =>
    medianOf(rounds.map((round) => round[index]?.[key] ?? Number.NaN));
  const usages = commands.map((_, i) => ({
    cpu: median(i, "cpu"),
    wall: median(i, "wall"),
    peakMegabytes: median(i, "peakMegabytes"),
  }));
  return usages as { [Index in keyof Commands]: Usage };
}
