// A snapshot is state. It is often committed beside the manifests, and must never be taken for some of them.
import { startsSnapshot } from "../cluster/snapshot/format.js";
import { type Snapshot, splitSnapshot } from "../cluster/snapshot/snapshot.js";
import { UsageError } from "../api/usage-error.js";
import { UnreadableError } from "./host.js";
import type { Input } from "./input.js";
import { manifestsIn } from "./manifests.js";
import { aside, type Reading } from "./reading.js";

export function isSnapshot({ text }: Input): boolean {
  try {
    const [start = ""] = text();
    return startsSnapshot(start);
  } catch (error) {
    // Whoever reads the file reports that.
    if (error instanceof UnreadableError) return false;
    throw error;
  }
}

/** Parts the snapshot among the inputs of `-p`, if there is one, from the others. */
export function takeSnapshot(inputs: readonly Input[], reading: Reading): { snapshot?: Snapshot; others: Input[] } {
  const own = inputs.filter(isSnapshot);
  const inner = aside(reading);
  const manifests = own.flatMap((input) => [...manifestsIn(input, inner, { keepText: 0 })]);
  // A part that cannot be read would be taken for one that is missing.
  const [error] = inner.log.errors;
  if (error) throw new UsageError(`${error.source?.file}:${error.source?.line}: ${error.message}`);
  reading.log.absorb(inner.log);
  const { snapshot, others } = splitSnapshot(manifests);
  if (others.length > 0)
    throw new UsageError(`${own[0]?.file}: it goes on after the snapshot's end; give the rest its own -p`);
  return { snapshot, others: inputs.filter((input) => !own.includes(input)) };
}

/** The same inputs, of which a snapshot reads as empty. It is noticed as it is read, so no file is opened for this. */
export function skippingSnapshots(inputs: readonly Input[], { log }: Reading): Input[] {
  return inputs.map((input) => ({
    ...input,
    *text() {
      let isStart = true;
      for (const chunk of input.text()) {
        if (isStart && startsSnapshot(chunk)) {
          if (input.origin === "found") return log.skip(input);
          log.gave(input.id);
          return log.error({ message: "this is a snapshot; give it with -p", source: { file: input.file, line: 1 } });
        }
        isStart = false;
        yield chunk;
      }
    },
  }));
}
