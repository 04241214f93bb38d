import type { CaseFormat } from "../report/cases.js";
import { createCheckCases } from "../report/check-cases.js";
import type { CheckWriter, Ending, Failure, ReportedResult } from "../report/check-writer.js";
import { createJsonWriter } from "../report/json.js";
import { createTextWriter } from "../report/text.js";
import { createYamlWriter } from "../report/yaml.js";
import { Batch, caseWriterFor, styleFor, widthOf } from "./output.js";

export type CheckFormat = "text" | "json" | "yaml" | CaseFormat;

interface ReportOptions {
  readonly output: CheckFormat;
  readonly kubeVersion: string;
  readonly failOn: ReadonlySet<Failure>;
  readonly verbose?: boolean;
}

export interface Report {
  /** Returns whether it is time to flush. */
  add(results: readonly ReportedResult[]): boolean;
  flush(): Promise<void>;
  end(ending: Ending): Promise<void>;
}

export async function openReport(options: ReportOptions): Promise<Report> {
  const channels = [{ writer: await writerFor(options, process.stdout), batch: new Batch(process.stdout) }];
  // Objects alone would not say what was left out, or why.
  if (options.output === "yaml") {
    channels.push({
      writer: await writerFor({ ...options, output: "text" }, process.stderr),
      batch: new Batch(process.stderr),
    });
  }

  async function flush(): Promise<void> {
    for (const { batch } of channels) await batch.flush();
  }

  return {
    add: (results) => channels.map(({ writer, batch }) => batch.add(writer.add(results))).includes(true),
    flush,
    end(ending) {
      for (const { writer, batch } of channels) batch.add(writer.end(ending));
      return flush();
    },
  };
}

async function writerFor(options: ReportOptions, stream: NodeJS.WriteStream): Promise<CheckWriter> {
  const { output, verbose = false } = options;
  if (output === "text") return createTextWriter({ style: styleFor(stream), width: widthOf(stream), verbose });
  if (output === "json") return createJsonWriter(options.kubeVersion);
  if (output === "yaml") return createYamlWriter();
  return createCheckCases(await caseWriterFor(output, "check"), options.failOn);
}
