import { formatReport } from "../report/format.js";
import { runEval } from "../run/evaluate.js";
import { exitCodeOf } from "./exit-code.js";
import { commandHost, formatOptionsFor, type OutputFlags, print } from "./output.js";
import { type RunFlags, settingsOf } from "./settings.js";

interface EvalFlags extends RunFlags, OutputFlags {
  filename?: string[];
  oldObject?: string;
  params?: string;
}

export async function evaluate(expression: string, flags: EvalFlags): Promise<number> {
  const report = await runEval({ ...settingsOf(flags), expression, paths: flags.filename }, commandHost);
  await print(await formatReport("eval", report, formatOptionsFor(flags)));
  const failed = report.results.some(({ error }) => error !== undefined);
  return exitCodeOf(report.errors, failed);
}
