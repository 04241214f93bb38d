// npm run bench:drain   What it costs to try every node of a large cluster, as a multiple of JSON.parse of its snapshot.
// Times are CPU seconds of fresh processes, so that nothing is warm and other load on the machine matters little.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { snapshotText } from "./drain-cluster.js";

const SIZES = [0.1, 1];
const RUNS = 3;
const DIST = resolve(process.argv[2] ?? "dist");

const PRELUDE = `
  import { readFileSync, writeSync } from "node:fs";
  const cpu = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  const timed = (work) => { const start = cpu(); const value = work(); writeSync(3, cpu() - start + " "); return value; };`;

const moduleAt = (path: string): string => JSON.stringify(pathToFileURL(join(DIST, path)).href);

/** Runs a script that writes its figures to descriptor 3. Gives the least of each over several runs. */
function measure(script: string, ...args: string[]): number[] {
  const runs = Array.from({ length: RUNS }, () => {
    const { status, output } = spawnSync(process.execPath, [script, ...args], {
      stdio: ["ignore", "ignore", "inherit", "pipe"],
    });
    // Some of the generated drains are blocked, which is exit code 1.
    if (status !== 0 && status !== 1) throw new Error(`${script} ended with ${status}`);
    return String(output[3]).trim().split(" ").map(Number);
  });
  return (runs[0] ?? []).map((_, i) => Math.min(...runs.map((figures) => figures[i] ?? Number.NaN)));
}

const folder = mkdtempSync(join(tmpdir(), "kadmit-bench-"));
try {
  const [library, command, file] = ["library.mjs", "command.mjs", "snapshot.json"].map((name) =>
    join(folder, name),
  ) as [string, string, string];
  writeFileSync(
    library,
    `${PRELUDE}
    import { createCluster } from ${moduleAt("index.js")};
    const text = readFileSync(process.argv[2], "utf8");
    const { items } = timed(() => JSON.parse(text));
    const { drains, errors } = timed(() => createCluster(items).drain());
    if (errors.length > 0 || drains.length === 0) process.exit(2);`,
  );
  writeFileSync(
    command,
    `${PRELUDE}
    process.on("exit", () => writeSync(3, String(cpu())));
    await import(${moduleAt("bin/kadmit.cjs")});`,
  );

  const rows = SIZES.map((size) => {
    const text = snapshotText(size);
    writeFileSync(file, text);
    const [parse = 0, drain = 0] = measure(library, file);
    const [whole = 0] = measure(command, "drain", "-f", file, "-o", "json");
    return { size, megabytes: text.length / 1e6, parse, drain, whole };
  });
  const withRatio = (seconds: number, base: number) => `${seconds.toFixed(2)} s (${(seconds / base).toFixed(1)}x)`;
  console.table(
    rows.map(({ size, megabytes, parse, drain, whole }) => ({
      pods: 150_000 * size,
      snapshot: `${megabytes.toFixed(0)} MB`,
      "JSON.parse": `${parse.toFixed(2)} s`,
      "cluster.drain()": withRatio(drain, parse),
      "kadmit drain -o json": withRatio(whole, parse),
    })),
  );
  const [small, large] = rows;
  if (small && large) {
    const growth = (key: "parse" | "drain" | "whole") => `${(large[key] / small[key]).toFixed(1)}x`;
    console.log(
      `Ten times the size: JSON.parse ${growth("parse")}, library ${growth("drain")}, command ${growth("whole")}.`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
