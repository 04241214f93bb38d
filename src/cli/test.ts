import { setTimeout } from "node:timers/promises";
import { UsageError } from "../api/usage-error.js";
import type { CaseFormat } from "../report/cases.js";
import { printableJson } from "../report/json.js";
import { casesOfTests, formatTestReport, isUndercovered, type TestReport } from "../report/test-report.js";
import { exitCodeOf } from "./exit-code.js";
import { formatCases, print, styleFor } from "./output.js";
import { runSuites, type SuiteFlags } from "./run-suites.js";

interface TestFlags extends SuiteFlags {
  output: "text" | "json" | CaseFormat;
  verbose?: boolean;
  watch?: boolean;
}

/** An editor's save is often several events. */
const SETTLE_MS = 80;

export async function test(named: string[], flags: TestFlags): Promise<number> {
  const paths = named.length > 0 ? named : ["."];
  if (flags.watch) return watch(paths, flags);
  const { report } = await runSuites(paths, flags);
  await print(await format(report, flags));
  return exitCodeOf(report.errors, report.summary.failed > 0 || isUndercovered(report));
}

async function format(report: TestReport, { output, verbose = false }: TestFlags): Promise<string> {
  if (output === "text") return formatTestReport(report, verbose, styleFor(process.stdout));
  if (output === "json") return `${printableJson(report)}\n`;
  return formatCases(casesOfTests(report), output, "test");
}

/** Runs again whenever a suite, or a file that one uses, changes. Only a signal ends it. */
async function watch(paths: string[], flags: TestFlags): Promise<never> {
  if (paths.includes("-")) throw new UsageError("--watch cannot read standard input");
  const chokidar = await import("chokidar");
  const watcher = chokidar.watch(paths, { ignoreInitial: true, ignored: /(^|[\\/])(node_modules|\.git)$/ });
  const nextChange = (): Promise<void> =>
    new Promise((resolve) => {
      watcher.removeAllListeners("all").on("all", (_event, path) => {
        if (/\.(ya?ml|json)$/i.test(path)) resolve();
      });
    });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  for (;;) {
    const changed = nextChange();
    const { report, used } = await runSuites(paths, flags);
    watcher.add(used);
    console.clear();
    await print(await format(report, flags));
    await print("Watching for changes. Press Ctrl-C to stop.\n", process.stderr);
    await changed;
    await setTimeout(SETTLE_MS);
  }
}
