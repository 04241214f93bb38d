import { formatReport } from "../report/format.js";
import { runLint } from "../run/lint.js";
import { exitCodeOf } from "./exit-code.js";
import { commandHost, formatOptionsFor, type OutputFlags, print } from "./output.js";
import { type RunFlags, settingsOf } from "./settings.js";

export async function lint(paths: string[], flags: RunFlags & OutputFlags): Promise<number> {
  const report = await runLint({ ...settingsOf(flags), paths }, commandHost);
  await print(await formatReport("lint", report, formatOptionsFor(flags)));
  const { summary, errors, notes } = report;
  const { failOn = [] } = flags;
  const failed =
    summary.errors > 0 ||
    (failOn.includes("warn") && summary.warnings > 0) ||
    (failOn.includes("unchecked") && notes.some(({ unchecked }) => unchecked));
  return exitCodeOf(errors, failed);
}
