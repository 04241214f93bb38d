import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isObject } from "../../api/json.js";
import { MAX_DOCUMENT_LENGTH, MIB } from "../../manifest/limits.js";
import { parseJson } from "../../manifest/parse.js";
import { KubeconfigError } from "../errors.js";
import { Section } from "./section.js";

/** Some files as one. The first to name something wins, whole. */
export interface Kubeconfig {
  /** Where it was looked for, if no file there has anything in it. */
  readonly missingFrom?: string;
  readonly currentContext?: string;
  readonly contexts: ReadonlyMap<string, Section>;
  readonly clusters: ReadonlyMap<string, Section>;
  readonly users: ReadonlyMap<string, Section>;
}

/** `chosen` is a path, a list of paths, or a kubeconfig's text. */
export function readKubeconfig(chosen: string | undefined): Kubeconfig {
  if (chosen !== undefined && /^\s*\{|\n\s*\S/.test(chosen)) return merge(parse(chosen));

  const list = chosen?.trim() || process.env.KUBECONFIG || join(homedir(), ".kube", "config");
  const paths = list.split(delimiter).filter(Boolean);
  const found = paths.map((path) => resolve(path.replace(/^~(?=[/\\])/, homedir))).filter((path) => existsSync(path));
  if (chosen?.trim() && found.length === 0) throw new KubeconfigError(`no kubeconfig found at ${paths.join(" or ")}`);
  const parts = [...new Set(found)].flatMap((path) => parse(textOf(path), path));
  return { ...merge(parts), missingFrom: parts.length === 0 ? paths.join(" or ") : undefined };
}

function textOf(path: string): string {
  try {
    if (statSync(path).size > MAX_DOCUMENT_LENGTH)
      throw new Error(`it is longer than the limit of ${MAX_DOCUMENT_LENGTH / MIB} MiB`);
    return legacyHookDecode(readFileSync(path));
  } catch (cause) {
    throw new KubeconfigError(`cannot read the kubeconfig ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** None for an empty file. */
function parse(text: string, file?: string): Section[] {
  const reading = parseJson(firstDocument(text), false);
  const name = file ? `the kubeconfig ${file}` : "the kubeconfig";
  if ("problem" in reading) {
    const { offset, message } = reading.problem;
    const line = offset === undefined ? "" : `, line ${reading.text.slice(0, offset).split("\n").length}`;
    throw new KubeconfigError(`cannot read ${name}${line}: ${message}`);
  }
  if (reading.value === null) return [];
  if (!isObject(reading.value)) throw new KubeconfigError(`cannot read ${name}: it is not a map`);
  return [new Section(reading.value, "its top level", file)];
}

/** kubectl reads no further. */
function firstDocument(text: string): string {
  const start = Math.max(0, text.search(/^(?!---)[ \t]*[^\s#%]/m));
  const length = text.slice(start).search(/^---/m);
  return length < 0 ? text : text.slice(0, start + length);
}

function merge(parts: readonly Section[]): Kubeconfig {
  function entries(noun: string): Map<string, Section> {
    const byName = new Map<string, Section>();
    for (const entry of parts.flatMap((part) => part.children(`${noun}s`))) {
      const name = entry.text("name") ?? "";
      const title = `the ${noun} "${name}"`;
      if (!byName.has(name)) byName.set(name, entry.child(noun, title) ?? new Section({}, title, entry.file));
    }
    return byName;
  }
  return {
    currentContext: parts.map((part) => part.text("current-context")).find(Boolean),
    contexts: entries("context"),
    clusters: entries("cluster"),
    users: entries("user"),
  };
}
