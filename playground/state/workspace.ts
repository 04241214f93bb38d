// All that the user has put into the page. Links and the browser's storage hold it, so a field may be added, never changed.
import { resolve } from "pathe";
import { isObject } from "../../src/api/json.js";

/** `policies` is the command's `-p`, `manifests` its PATH, and `previous` its `--previous`. */
export const ROLES = ["policies", "manifests", "previous"] as const;
export type Role = (typeof ROLES)[number];

export const PANES = ["admission", "expression", "drain"] as const;
export type Pane = (typeof PANES)[number];

export interface File {
  readonly role: Role;
  readonly name: string;
  readonly text: string;
}

export interface Workspace {
  readonly title: string;
  readonly files: readonly File[];
  readonly pane: Pane;
  /** Empty for the command's default, as are the user and the groups. */
  readonly kubeVersion: string;
  readonly user: string;
  /** With commas between. */
  readonly groups: string;
  readonly expression: string;
  /** The expression's `object` and `params`, such as `Deployment shop/web`. */
  readonly object: string;
  readonly params: string;
  readonly nodes: readonly string[];
  readonly surge: number;
  /** Why the files, as `kadmit playground` found them, are not all that a cluster would get. */
  readonly caveats: readonly string[];
}

/** In characters, of all files together. */
export const MOST_TEXT = 2_000_000;
const MOST_FILES = 1000;
export const MOST_SURGE = 100;
const LONGEST_NAME = 1000;

export const TOO_LARGE =
  "The playground takes at most 2 MB of text, in at most 1,000 files. For more, use the command kadmit check.";

export function lengthOf(files: readonly File[]): number {
  return files.reduce((sum, { text }) => sum + text.length, 0);
}

export function isTooLarge(files: readonly File[]): boolean {
  return files.length > MOST_FILES || lengthOf(files) > MOST_TEXT;
}

/** Each file gets a path of its own, and each role a file. */
export function arranged(files: readonly File[]): File[] {
  const missing = ROLES.filter((role) => !files.some((file) => file.role === role));
  // These two would be the root folder and standard input.
  const taken = new Set(["/", "/-"]);
  let copy = 2;
  return [...files, ...missing.map((role) => ({ role, name: `${role}.yaml`, text: "" }))].map((file) => {
    let { name } = file;
    while (taken.has(resolve("/", name))) name = file.name.replace(/(\.\w+)?$/, `-${copy++}$1`);
    taken.add(resolve("/", name));
    return { ...file, name };
  });
}

/** Reads what came from outside. What is left out gets its default, and what has the wrong shape is thrown. */
export function workspaceOf(value: unknown): Workspace {
  function check(isSound: boolean): asserts isSound {
    if (!isSound) throw new Error("It does not hold a playground's work.");
  }
  function textOf(field: unknown = "", longest = MOST_TEXT): string {
    check(typeof field === "string" && field.length <= longest);
    return String(field);
  }
  function fileOf(file: unknown): File {
    const { role: written, name, text } = isObject(file) ? file : ({} as Record<string, unknown>);
    const role = ROLES.find((each) => each === written);
    check(role !== undefined);
    return { role, name: textOf(name, LONGEST_NAME), text: textOf(text, Infinity) };
  }

  check(isObject(value));
  const { files, nodes = [], surge = 0, caveats = [] } = value;
  check(Array.isArray(files) && Array.isArray(nodes) && Array.isArray(caveats) && typeof surge === "number");
  check(Number.isInteger(surge) && surge >= 0 && surge <= MOST_SURGE);
  const read = files.map(fileOf);
  if (isTooLarge(read.filter(({ text }) => text !== "")) || read.length > MOST_FILES + ROLES.length)
    throw new Error(TOO_LARGE);
  return {
    title: textOf(value.title).slice(0, LONGEST_NAME) || "Untitled",
    files: arranged(read),
    pane: PANES.find((each) => each === value.pane) ?? "admission",
    kubeVersion: textOf(value.kubeVersion, LONGEST_NAME),
    user: textOf(value.user, LONGEST_NAME),
    groups: textOf(value.groups, LONGEST_NAME),
    expression: textOf(value.expression),
    object: textOf(value.object),
    params: textOf(value.params),
    nodes: nodes.map((node) => textOf(node)),
    surge,
    caveats: caveats.map((caveat) => textOf(caveat)),
  };
}

/** Goes by the text, so that it also finds a Secret in a file that does not parse. */
export function filesWithSecrets({ files }: Workspace): string[] {
  const secret =
    /kind["']?\s*:\s*(?:(?:[!&|>]\S{0,40}|#.{0,200}\r?\n)\s+){0,3}["']?Secret(?:List)?\b|\bstringData["']?\s*:/;
  return files.filter(({ text }) => secret.test(text)).map(({ name }) => name);
}
