import type { DrainOptions } from "../disruption/report.js";
import { formatReport } from "../report/format.js";
import { runDrain } from "../run/drain.js";
import { exitCodeOf } from "./exit-code.js";
import { commandHost, formatOptionsFor, type OutputFlags, print } from "./output.js";
import { type RunFlags, settingsOf } from "./settings.js";

interface DrainFlags extends RunFlags, OutputFlags, DrainOptions {
  filename?: string[];
}

export async function drain(nodes: string[], flags: DrainFlags): Promise<number> {
  const report = await runDrain({ ...settingsOf(flags), paths: flags.filename, nodes }, commandHost);
  await print(await formatReport("drain", report, formatOptionsFor(flags)));
  const { failOn = ["deny"] } = flags;
  const drains = report.drains.filter(({ baselined }) => !baselined);
  const failed =
    (failOn.includes("deny") && drains.some(({ completes }) => !completes)) ||
    (failOn.includes("pending") && drains.some(({ pending }) => pending.length > 0)) ||
    (failOn.includes("unchecked") && report.notes.some(({ unchecked }) => unchecked));
  return exitCodeOf(report.errors, failed);
}
