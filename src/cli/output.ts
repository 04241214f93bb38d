import { once } from "node:events";
import type { Case, CaseFormat, CaseWriter } from "../report/cases.js";
import { createStyle, type Style } from "../report/style.js";
import { packageVersion } from "./version.js";

const BATCH_LENGTH = 64 * 1024;
const QUIET_MS = 1000;
const REDRAW_MS = 200;

/** Colour on a terminal, unless NO_COLOR or a dumb terminal says otherwise; FORCE_COLOR turns it on anywhere. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return createStyle(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb"));
}

export function widthOf(stream: NodeJS.WriteStream): number {
  return stream.columns || 120;
}

let progressShown = false;
let nextProgress = QUIET_MS;

/** One line on standard error, if that is a terminal, once a run has taken a second. Output takes its place. */
export function showProgress(describe: () => string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || performance.now() < nextProgress) return;
  nextProgress = performance.now() + REDRAW_MS;
  process.stderr.write(`\r\x1b[K${describe()}`);
  progressShown = true;
}

/** Prints, and waits until the reader has taken it, so that a slow reader costs time and not memory. */
export async function print(text: string, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  if (progressShown) process.stderr.write("\r\x1b[K");
  progressShown = false;
  if (!stream.write(text)) await once(stream, "drain");
}

/** Gathers small texts into few writes. */
export class Batch {
  private text = "";

  constructor(private readonly stream: NodeJS.WriteStream) {}

  /** Returns whether it is time to flush. */
  add(text: string): boolean {
    this.text += text;
    return this.text.length > (this.stream.isTTY ? 0 : BATCH_LENGTH);
  }

  async flush(): Promise<void> {
    const { text } = this;
    this.text = "";
    await print(text, this.stream);
  }
}

export async function formatCases(cases: readonly Case[], format: CaseFormat, command: string): Promise<string> {
  const writer = await caseWriterFor(format, command);
  return cases.map((each) => writer.add(each)).join("") + writer.end();
}

export async function caseWriterFor(format: CaseFormat, command: string): Promise<CaseWriter> {
  const tool = { command, version: packageVersion() };
  if (format === "junit") return (await import("../report/junit.js")).createJunitWriter(tool);
  if (format === "sarif") return (await import("../report/sarif.js")).createSarifWriter(tool);
  return (await import("../report/github.js")).createGithubWriter();
}
