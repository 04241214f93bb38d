import { once } from "node:events";
import { watchMemory } from "../host/memory.js";
import { nodeHost } from "../host/node-host.js";
import type { FormatOptions } from "../report/format.js";
import type { Host } from "../sources/host.js";

const BATCH_LENGTH = 64 * 1024;
const QUIET_MS = 1000;
const REDRAW_MS = 200;

export type OutputFlags = Pick<FormatOptions, "output" | "failOn" | "verbose">;

export const commandHost: Host = {
  ...nodeHost,
  *read(file) {
    for (const chunk of nodeHost.read(file)) {
      watchMemory();
      yield chunk;
    }
  },
  progress(describe) {
    watchMemory();
    showProgress(describe);
  },
};

/** Colour on a terminal, unless NO_COLOR or a dumb terminal says otherwise; FORCE_COLOR turns it on anywhere. */
export function formatOptionsFor(flags: OutputFlags, stream: NodeJS.WriteStream = process.stdout): FormatOptions {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const colour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb");
  return { ...flags, colour, width: stream.columns || undefined };
}

let progressShown = false;
let nextProgress = QUIET_MS;

/** One line on standard error, if that is a terminal, once a run has taken a second. Output takes its place. */
function showProgress(describe: () => string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || performance.now() < nextProgress) return;
  nextProgress = performance.now() + REDRAW_MS;
  process.stderr.write(`\r\x1b[K${describe()}`);
  progressShown = true;
}

/** Prints, and waits until the reader has taken it, so that a slow reader costs time and not memory. */
export async function print(text: string, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  if (progressShown) process.stderr.write("\r\x1b[K");
  progressShown = false;
  // ASCII is the same in both, and Node copies Latin-1 several times faster.
  if (!stream.write(text, Buffer.byteLength(text) === text.length ? "latin1" : "utf8")) await once(stream, "drain");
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
