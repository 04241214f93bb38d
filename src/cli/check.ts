import { type Failure, fails } from "../report/check-writer.js";
import { openCheck } from "../run/check.js";
import type { ApplyOptions } from "../run/checking.js";
import { openOutput } from "./check-output.js";
import { EXIT, exitCodeOf, sparedDenialsHint } from "./exit-code.js";
import type { FileOutput } from "./flags.js";
import { commandHost, type OutputFlags, print } from "./output.js";
import { type RunFlags, settingsOf } from "./settings.js";

interface CheckFlags extends RunFlags, OutputFlags, ApplyOptions {
  failOn?: Failure[];
  also?: FileOutput[];
  previous?: string[];
  baseline?: string;
  explain?: boolean;
  pods: boolean;
  showObjects?: boolean;
}

export async function check(paths: string[], flags: CheckFlags): Promise<number> {
  const showObjects = flags.showObjects === true || flags.output === "yaml";
  const run = await openCheck({ ...settingsOf(flags), paths, showObjects }, commandHost);
  const output = await openOutput(run.kubeVersion, flags);
  const failOn = new Set<Failure>(flags.failOn ?? ["deny"]);
  let failed = false;
  for await (const results of run.results) {
    failed ||= results.some((result) => fails(result, failOn));
    if (output.add(results)) await output.flush();
  }
  const ending = run.end();
  await output.end(ending);
  const code = exitCodeOf(ending.errors, failed || (failOn.has("unchecked") && ending.summary.unchecked > 0));
  if (code === EXIT.passed && ending.summary.denied > 0 && !failOn.has("deny"))
    await print(sparedDenialsHint("something is denied", failOn), process.stderr);
  return code;
}
