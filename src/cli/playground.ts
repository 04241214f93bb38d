import { fileURLToPath } from "node:url";
import type { Note } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { parseRelease } from "../releases/release.js";
import { printable } from "../report/style.js";
import { findInputs } from "../sources/find.js";
import type { Input } from "../sources/input.js";
import { manifestsIn } from "../sources/manifests.js";
import { aside, type Reading, startReading } from "../sources/reading.js";
import { EXIT } from "./exit-code.js";
import { commandHost, print } from "./output.js";
import { servePlayground } from "./playground-server.js";

interface PlaygroundFlags {
  policies?: string[];
  previous?: string[];
  exclude?: string[];
  kubeVersion?: string;
  port?: number;
}

/** Those of the page. */
const MOST_TEXT = 2_000_000;
const MOST_FILES = 1000;

/** Returns once the server listens. Only a signal ends it. */
export async function playground(paths: string[], flags: PlaygroundFlags): Promise<number> {
  const kubeVersion = flags.kubeVersion && parseRelease(flags.kubeVersion).name;
  const reading = startReading(commandHost);
  const inputs: { role: string; input: Input }[] = [];
  for (const [role, named] of Object.entries({
    policies: flags.policies,
    manifests: paths,
    previous: flags.previous,
  })) {
    for (const input of await findInputs(named ?? [], flags, reading))
      if (isWorthShowing(input, reading)) inputs.push({ role, input });
  }
  const [error] = reading.log.errors;
  if (error) throw new UsageError(error.source ? `${error.source.file}: ${error.message}` : error.message);

  // They are read for each request, so that a reload shows what is on disk.
  const files = () => inputs.map(({ role, input }) => ({ role, name: input.file, text: [...input.text()].join("") }));
  if (inputs.length > MOST_FILES || files().reduce((sum, { text }) => sum + text.length, 0) > MOST_TEXT)
    throw new UsageError(
      "the playground takes at most 2 MB of text, in at most 1,000 files; use kadmit check for more",
    );

  const notes = [
    ...reading.log.notes,
    ...inputs.flatMap(({ input: { file, resultNote } }) =>
      resultNote ? { ...resultNote, source: { file, line: 1 } } : [],
    ),
  ];
  const said = (some: readonly Note[]) =>
    some.map(({ message, source }) => (source ? `${source.file}: ${message}` : message));
  const caveats = said(notes.filter(({ unchecked }) => unchecked));

  const site = fileURLToPath(new URL("../playground/", import.meta.url));
  const address = await servePlayground(site, flags.port, () => ({
    title: "Your files",
    kubeVersion,
    caveats,
    files: files(),
  }));
  await print(`${address}\n`);
  for (const line of said(notes.filter(({ unchecked }) => !unchecked)))
    await print(`${printable(line)}\n`, process.stderr);
  await print(
    "Open that address in a browser. Edits there do not change your files. Press Ctrl-C to stop.\n",
    process.stderr,
  );
  return EXIT.passed;
}

/** What `check` would pass over in a folder is not served. A file with faults is, so that they can be seen in place. */
function isWorthShowing(input: Input, reading: Reading): boolean {
  const own = aside(reading);
  const hasManifests = !manifestsIn(input, own).next().done;
  const unreadable = own.log.errors.find(({ message }) => message.startsWith("cannot read it"));
  if (unreadable) reading.log.error(unreadable);
  const isShown = hasManifests || own.log.errors.length > 0;
  if (isShown || input.origin === "named") reading.log.gave(input.id);
  else for (const each of own.log.notes) reading.log.note(each);
  return isShown;
}
