import { setTimeout } from "node:timers/promises";
import { UsageError } from "../api/usage-error.js";
import { formatReport } from "../report/format.js";
import { isUndercovered } from "../report/test-report.js";
import { runSuites, runTests, type TestSettings } from "../run/suites.js";
import { EXIT, exitCodeOf } from "./exit-code.js";
import { commandHost, formatOptionsFor, type OutputFlags, print } from "./output.js";

interface TestFlags extends TestSettings, OutputFlags {
  watch?: boolean;
  failOn?: string[];
}

/** An editor's save is often several events. */
const SETTLE_MS = 80;

export async function test(named: string[], flags: TestFlags): Promise<number> {
  const paths = named.length > 0 ? named : ["."];
  if (flags.watch) return watch(paths, flags);
  const report = await runTests({ ...flags, paths }, commandHost);
  await print(await formatReport("test", report, formatOptionsFor(flags)));
  const { failed, notEvaluated = 0 } = report.summary;
  if (notEvaluated === report.results.length) return EXIT.unanswered;
  const notes = [...report.notes, ...report.results.flatMap((result) => result.notes)];
  const isUnchecked = flags.failOn?.includes("unchecked") && (notEvaluated > 0 || notes.some((note) => note.unchecked));
  return exitCodeOf(report.errors, failed > 0 || isUnchecked || isUndercovered(report));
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
    const { report, used } = await runSuites({ ...flags, paths }, commandHost);
    watcher.add(used);
    console.clear();
    await print(await formatReport("test", report, formatOptionsFor(flags)));
    await print("Watching for changes. Press Ctrl-C to stop.\n", process.stderr);
    await changed;
    await setTimeout(SETTLE_MS);
  }
}
