// Running `kustomize` and `helm`. They see a copy of the files that they need, and never the repository.
import type { Manifest } from "../../api/manifest.js";
import { byteLength } from "../../api/text.js";
import { MIB } from "../../manifest/limits.js";
import { streamEntries } from "../../manifest/stream.js";
import { DEFAULT_TIMEOUT, type Host, type Job } from "../host.js";
import type { SourceOptions } from "../find.js";
import { MAX_RENDERED_BYTES } from "../whole-text.js";
import { RenderFault, Unseen } from "./failures.js";

export interface RenderOptions extends SourceOptions {
  /** Follow kustomizations, charts, and the objects of Flux and Argo CD, with `kustomize` and `helm`. */
  render?: boolean;
  /** A folder of charts that are already downloaded, as `NAME-VERSION.tgz`. */
  charts?: string;
  /** Let `helm` and `kustomize` reach remote charts and bases. */
  fetch?: boolean;
}

/** Linux takes no longer one. */
const LONGEST_ARGUMENT = 128 * 1024 - 1;
const LONGEST_COMPLAINT = 1500;

export type Order = Pick<Job, "args" | "files" | "online" | "collect">;

export class Tools {
  private done = 0;

  constructor(
    readonly host: Host,
    readonly options: RenderOptions,
  ) {}

  async helm(order: Order): Promise<Uint8Array> {
    return (await this.run("helm", order)) ?? missing("helm");
  }

  async kustomize({ args, ...order }: Order): Promise<Uint8Array> {
    return (
      (await this.run("kustomize", { ...order, args: ["build", ...args] })) ??
      (await this.run("kubectl", { ...order, args: ["kustomize", ...args] })) ??
      missing("kustomize")
    );
  }

  /** The objects in what a program printed. `what` names the text in an error. */
  objectsIn(text: string, what: string): Manifest[] {
    return Array.from(streamEntries([text], { file: "<text>" }), (entry) => {
      this.report();
      if (entry.manifest) return entry.manifest;
      throw new RenderFault(`${what} cannot be applied: ${entry.error.message}`);
    });
  }

  report(): void {
    this.host.progress?.(() => `Rendered ${this.done} kustomizations and charts`);
  }

  private async run(program: string, order: Order): Promise<Uint8Array | undefined> {
    const size = [...order.files.values()].reduce((sum, { length }) => sum + length, 0);
    if (size > MAX_RENDERED_BYTES)
      throw new RenderFault(`${program} would need more than ${MAX_RENDERED_BYTES / MIB} MiB of files`);
    const texts = order.args.filter((arg) => typeof arg === "string");
    if (texts.some((arg) => arg.includes("\0")))
      throw new RenderFault(`a setting for ${program} holds a NUL character`);
    if (texts.some((arg) => byteLength(arg) > LONGEST_ARGUMENT))
      throw new Unseen(`A parameter is too long to be passed to ${program}. Put it in a values file.`);
    const result = await this.host.render?.({
      ...order,
      program,
      timeout: this.options.renderTimeout ?? DEFAULT_TIMEOUT,
    });
    this.done++;
    this.report();
    if (!result || result.code === 0) return result?.output;
    throw new RenderFault(`${program} failed: ${gistOf(result.complaint) || "it gave no reason"}`);
  }
}

function missing(program: string): never {
  throw new Unseen(`This needs ${program}, which is not on the PATH. Install it.`);
}

function gistOf(complaint: string): string {
  const lines = complaint.split("\n").filter((line) => !/^(?:# Warning|WARNING|Use --debug|\s*$)/.test(line));
  return lines
    .join("\n")
    .replace(/^error: /i, "")
    .slice(0, LONGEST_COMPLAINT);
}

/** The documents that a program printed. */
export function documentTexts(output: string): string[] {
  return output.split(/^---[ \t]*\r?\n/m);
}
