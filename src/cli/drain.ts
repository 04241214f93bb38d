import type { DrainOptions } from "../disruption/report.js";
import { formatReport } from "../report/format.js";
import { runDrain } from "../run/drain.js";
import { EXIT, exitCodeOf, sparedDenialsHint } from "./exit-code.js";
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
  const isBlocked = drains.some(({ completes }) => !completes);
  const failed =
    (failOn.includes("deny") && isBlocked) ||
    (failOn.includes("pending") && drains.some(({ pending }) => pending.length > 0)) ||
    (failOn.includes("unchecked") && report.notes.some(({ unchecked }) => unchecked));
  const code = exitCodeOf(report.errors, failed);
  if (code === EXIT.passed && isBlocked) await print(sparedDenialsHint("a drain is blocked", failOn), process.stderr);
  return code;
}
