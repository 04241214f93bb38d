// `${VAR}` that something will replace before a server sees it.
import { type FieldPath, formatPath, stepsOf } from "../api/field-error.js";
import { mentions, valueAt } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import { PLACEHOLDER, placeholderMessage } from "../admission/placeholders.js";
import { locate, sourceOf } from "../manifest/source.js";
import type { Doubt, Ground } from "./doubt.js";
import { leavesOf } from "./fields.js";
import type { Advice } from "./reading.js";

/** In a script, an argument or a file, it is ordinary text. */
const SCRIPTS: ReadonlySet<unknown> = new Set(["command", "args", "data", "stringData"]);
/** Here it may be either. */
const FREE_TEXT: ReadonlySet<unknown> = new Set(["env", "annotations", "description", "parameters"]);
/** Custom kinds, and those that hold schemas or expressions, have free text anywhere. */
const PLAIN_GROUP = /^(?:[a-z]+\/)?v\d|^(?:networking|storage|scheduling|rbac\.authorization)\.k8s\.io\//;

export function placeholderDoubt(document: Manifest, { piped }: Advice): Doubt | undefined {
  if (!mentions(document, "${")) return undefined;
  const holders = [...leavesOf(document)].flatMap(([path, value]) => {
    const found = typeof value === "string" && !path.some((step) => SCRIPTS.has(step)) && PLACEHOLDER.exec(value);
    return found ? { path, placeholder: found[0] } : [];
  });
  const noteOn = (holder: { path: FieldPath; placeholder: string } | undefined): Note | undefined =>
    holder &&
    note(
      "needs-rendering",
      placeholderMessage(formatPath(holder.path), holder.placeholder, piped),
      locate(document, holder.path),
    );
  const certain = holders.find(({ path }) => !path.some((step) => FREE_TEXT.has(step)));
  return {
    note: PLAIN_GROUP.test(document.apiVersion) ? noteOn(certain) : undefined,
    about({ path, text }) {
      if (path?.some((step) => SCRIPTS.has(step))) return undefined;
      const written = path && valueAt(document, ...stepsOf(path));
      return noteOn(
        holders.find(({ placeholder }) => mentions(typeof written === "string" ? written : text, placeholder)),
      );
    },
  };
}

/** In a ConfigMap's data it may be ordinary text, but not where a policy takes it for a param. None if no file has one. */
export function paramDoubts(configMaps: readonly Manifest[], { piped }: Advice): Doubt[] {
  const holders = configMaps
    .filter((each) => mentions(each.data, "${") && sourceOf(each))
    .flatMap((owner) =>
      [...leavesOf(owner.data, ["data"])].flatMap(([path, value]) => {
        const found = typeof value === "string" && PLACEHOLDER.exec(value);
        return found ? { owner, path, placeholder: found[0] } : [];
      }),
    );
  function about({ isParam, text }: Ground): Note | undefined {
    const holder = isParam ? holders.find(({ placeholder }) => text.includes(placeholder)) : undefined;
    if (!holder) return undefined;
    const { owner, path, placeholder } = holder;
    const field = `The param ${formatPath(path)}`;
    return note("needs-rendering", placeholderMessage(field, placeholder, piped), locate(owner, path));
  }
  return holders.length > 0 ? [{ about }] : [];
}
