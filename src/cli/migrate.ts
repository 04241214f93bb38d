import { formatComparisons } from "../report/migrate.js";
import { formatErrors, formatNotes } from "../report/notes.js";
import { createStyle } from "../report/style.js";
import { runMigrate } from "../run/migrate.js";
import { exitCodeOf } from "./exit-code.js";
import { commandHost, formatOptionsFor, print } from "./output.js";
import { type RunFlags, settingsOf } from "./settings.js";

export async function migrate(paths: string[], flags: RunFlags): Promise<number> {
  const { yaml, workloads, kubeVersion, notes, errors } = await runMigrate(
    { ...settingsOf(flags), paths },
    commandHost,
  );
  await print(yaml);
  const style = createStyle(formatOptionsFor({ output: "text" }, process.stderr).colour === true);
  const outcome = errors.length > 0 ? formatErrors(errors, style) : formatComparisons(workloads, kubeVersion, style);
  await print(formatNotes(notes, style) + outcome, process.stderr);
  return exitCodeOf(
    errors,
    workloads.some(({ same }) => !same),
  );
}
