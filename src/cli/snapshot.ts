import { formatErrors, formatNotes } from "../report/notes.js";
import { createStyle } from "../report/style.js";
import { runSnapshot } from "../run/snapshot/take.js";
import { exitCodeOf } from "./exit-code.js";
import type { LiveFlags } from "./flags.js";
import { formatOptionsFor, print } from "./output.js";
import { clusterOf } from "./settings.js";

interface SnapshotFlags extends LiveFlags {
  namespace?: string[];
  omit?: string[];
}

export async function snapshot(flags: SnapshotFlags): Promise<number> {
  const { documents, notes, errors } = await runSnapshot({
    live: clusterOf(flags),
    namespaces: flags.namespace,
    omit: flags.omit,
  });
  for (const document of documents) await print(document);
  const style = createStyle(formatOptionsFor({ output: "text" }, process.stderr).colour === true);
  await print(formatNotes(notes, style) + formatErrors(errors, style), process.stderr);
  return exitCodeOf(errors, false);
}
