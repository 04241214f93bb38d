import { closeSync, openSync, writeFileSync } from "node:fs";
import type { AdmissionResult } from "../api/result.js";
import type { CheckWriter, Ending } from "../report/check-writer.js";
import { checkWriterFor } from "../report/format.js";
import type { FileOutput } from "./flags.js";
import { Batch, formatOptionsFor, type OutputFlags } from "./output.js";

export interface CheckOutput {
  /** Returns whether it is time to flush. */
  add(results: readonly AdmissionResult[]): boolean;
  flush(): Promise<void>;
  end(ending: Ending): Promise<void>;
}

/** Writing the results of several documents in a row keeps the writer's code in the processor's caches. */
const DOCUMENTS_AT_ONCE = 64;

export async function openOutput(
  kubeVersion: string,
  flags: OutputFlags & { also?: readonly FileOutput[] },
): Promise<CheckOutput> {
  const channelTo = async (stream: NodeJS.WriteStream, own: OutputFlags) => ({
    writer: await checkWriterFor(kubeVersion, formatOptionsFor(own, stream)),
    batch: new Batch(stream),
  });
  const channels = [await channelTo(process.stdout, flags)];
  // Objects alone would not say what was left out, or why.
  if (flags.output === "yaml") channels.push(await channelTo(process.stderr, { ...flags, output: "text" }));
  const files: { writer: CheckWriter; descriptor: number }[] = [];
  for (const { output, file } of flags.also ?? []) {
    files.push({ writer: await checkWriterFor(kubeVersion, { ...flags, output }), descriptor: openSync(file, "w") });
  }

  async function flush(): Promise<void> {
    for (const { batch } of channels) await batch.flush();
  }

  const waiting: (readonly AdmissionResult[])[] = [];

  function writeWaiting(): boolean {
    let isDue = false;
    for (const results of waiting.splice(0)) {
      for (const { writer, descriptor } of files) writeFileSync(descriptor, writer.add(results));
      for (const { writer, batch } of channels) if (batch.add(writer.add(results))) isDue = true;
    }
    return isDue;
  }

  return {
    add(results) {
      waiting.push(results);
      // Someone may be watching, and an object may be large.
      const isUrgent = process.stdout.isTTY || results.some(({ object }) => object);
      return (isUrgent || waiting.length >= DOCUMENTS_AT_ONCE) && writeWaiting();
    },
    flush,
    end(ending) {
      writeWaiting();
      for (const { writer, descriptor } of files) {
        writeFileSync(descriptor, writer.end(ending));
        closeSync(descriptor);
      }
      for (const { writer, batch } of channels) batch.add(writer.end(ending));
      return flush();
    },
  };
}
