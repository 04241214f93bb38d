// The format of the cases in test/apply/cases: what kubectl and a server did with a manifest, in each way of applying.
import { readFileSync, writeFileSync } from "node:fs";
import prettyCompact from "json-stringify-pretty-compact";
import type { ApplyMode } from "../../src/admission/sending/sending.js";
import type { JsonObject } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import type { Answer } from "../control-plane/case.js";

/** What another manager does to the object between two applies. */
export interface Change {
  manager: string;
  /** A JSON merge patch by default. `apply` is forced. */
  type?: "merge" | "strategic" | "apply";
  subresource?: string;
  patch: JsonObject;
}

/** Each of a case needs an object name of its own. */
export interface Sequence {
  name: string;
  /** Applied first, in the same mode; for replace, with `kubectl create`. */
  earlier?: Manifest;
  /** Applied in this mode instead, with kubectl's own field manager. */
  earlierMode?: ApplyMode;
  changes?: Change[];
  manifest: Manifest;
  fieldManager?: string;
  /** Only reaches server-side apply. */
  forceConflicts?: boolean;
}

export interface ApplyAnswer extends Answer {
  /** kubectl refused, and no server was asked. */
  byKubectl?: boolean;
  /** The HTTP method of each write. */
  writes: string[];
}

export interface RecordedSequence extends Sequence {
  /** The object before the last apply. */
  stored?: Partial<Record<ApplyMode, KubeObject>>;
  answers: Partial<Record<ApplyMode, ApplyAnswer>>;
}

export interface ApplyCase {
  about?: string;
  kubeVersion: string;
  /** CRDs and policies. */
  setup: Manifest[];
  requests: RecordedSequence[];
}

/** In a file, `<300000 x>` stands for that many letters x. */
export function readApplyCase(file: string): ApplyCase {
  return JSON.parse(readFileSync(file, "utf8").replace(/<(\d+) x>/g, (_, count) => "x".repeat(Number(count))));
}

export function writeApplyCase(file: string, recorded: ApplyCase): void {
  const text = prettyCompact(recorded, { maxLength: 120, indent: 1 });
  writeFileSync(file, `${text.replace(/x{1000,}/g, (run) => `<${run.length} x>`)}\n`);
}
