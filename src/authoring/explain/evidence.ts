import { formatPath } from "../../api/field-error.js";
import type { Evidence } from "../../api/result.js";
import { type Macro, type Node, walk } from "../../cel/ast.js";
import { printValue } from "../../cel/convert.js";
import type { Bindings } from "../../cel/environment.js";
import { CelError, isPlainMap, Optional, type Result } from "../../cel/values.js";
import { pathOf, type Route } from "./provenance.js";
import { type Step, variableRead } from "./trace.js";

const LONGEST_VALUE = 160;
const ROOTS = ["object", "oldObject", "params"] as const;

interface Place {
  readonly root: (typeof ROOTS)[number];
  readonly route: Route;
}

/** Evidence, and the way to it in `object`. */
export interface Sighting {
  readonly evidence: Evidence;
  readonly route?: Route;
}

export function shortened(text: string): string {
  const line = text.replace(/\s*\n\s*/g, " ");
  return line.length > LONGEST_VALUE ? `${line.slice(0, LONGEST_VALUE)}…` : line;
}

const unwrapped = (value: Result | undefined): Result | undefined => (value instanceof Optional ? value.value : value);

/** Tells which fields of one request's objects the steps of a trace read. */
export class Witness {
  private readonly places = new Map<unknown, Place>();
  private readonly hidesValues: boolean;

  constructor(bindings: Bindings, showsSecrets: boolean) {
    for (const root of ROOTS) this.index(bindings[root], { root, route: [] });
    const isSecret = (value: Result | undefined): boolean => isPlainMap(value) && value.kind === "Secret";
    this.hidesValues = !showsSecrets && ROOTS.some((root) => isSecret(bindings[root]));
  }

  private index(value: Result | undefined, place: Place): void {
    if (!Array.isArray(value) && !isPlainMap(value)) return;
    this.places.set(value, place);
    for (const [key, child] of Object.entries(value) as [string, Result][]) {
      const name = isPlainMap(child) && typeof child.name === "string" ? child.name : undefined;
      this.index(child, {
        ...place,
        route: [...place.route, Array.isArray(value) ? { index: Number(key), name } : key],
      });
    }
  }

  /** The values that a step read. */
  sightings(step: Step): Sighting[] {
    const { node, parts, value } = step;
    const place = this.placeOf(step);
    const isName = node.kind === "identifier" || node.kind === "select" || variableRead(step) !== undefined;
    if (!place && (!isName || value instanceof CelError)) {
      return (node.kind === "macro" ? loopInputs(node, step) : parts).flatMap((part) => this.sightings(part));
    }
    const seen =
      node.kind === "has"
        ? fieldOf(parts[0]?.value, node.field)
        : value instanceof CelError
          ? undefined
          : unwrapped(value);
    const [item, ...inner] = place?.route.flatMap((each) => (typeof each === "string" ? [] : (each.name ?? []))) ?? [];
    const evidence: Evidence = {
      expression: shortened(node.kind === "has" ? `${parts[0]?.text}.${node.field}` : step.text),
      value: seen === undefined ? "absent" : this.print(seen, place),
      ...(place && { field: formatPath([place.root, ...pathOf(place.route)]) }),
      ...(item !== undefined && { item }),
      ...(inner.length > 0 && { innerItem: inner.at(-1) }),
    };
    return [{ evidence, route: place?.root === "object" ? place.route : undefined }];
  }

  /** Beside a Secret, anything but its name, labels and type might hold its values, or be made from them. */
  print(value: Result, place?: Place): string {
    const [top, second] = place?.route ?? [];
    const isPublic =
      ["kind", "type", "apiVersion"].includes(String(top)) ||
      (top === "metadata" && second && second !== "annotations");
    if (!this.hidesValues || isPublic || typeof value === "boolean") return shortened(printValue(value));
    return value instanceof CelError ? "an error" : "<hidden>";
  }

  private placeOf({ node, parts, value }: Step): Place | undefined {
    const known = this.places.get(unwrapped(value));
    if (known) return known;
    const isIndex = node.kind === "call" && (node.name === "_[_]" || node.name === "_[?_]");
    const key = node.kind === "select" || node.kind === "has" ? node.field : isIndex ? parts[1]?.value : undefined;
    const owner = parts[0] && (typeof key === "string" || typeof key === "number") ? this.placeOf(parts[0]) : undefined;
    return owner && { ...owner, route: [...owner.route, typeof key === "number" ? { index: key } : String(key)] };
  }
}

/**
 * What counts in a loop is its list, and what its turns take from outside. In a search that failed, the items that met
 * its first condition say more than the list does.
 */
function loopInputs(macro: Macro, { parts, value }: Step): Step[] {
  const [target, turns] = [parts.slice(0, 1), parts.slice(1)];
  const isFailedSearch = macro.name === "exists" && value === false;
  const nearMisses = turns.filter(
    ({ node, parts: [first] }) =>
      isFailedSearch && node.kind === "call" && node.name === "_&&_" && first?.value === true,
  );
  return nearMisses.length > 0 ? nearMisses : [...target, ...turns.flatMap((turn) => outsideOf(turn, namesIn(macro)))];
}

const namesIn = (node: Node): string[] => (node.kind === "macro" ? node.variables.map(({ name }) => name) : []);

/** The largest parts of a step that use none of the loops' variables. */
function outsideOf(step: Step, locals: readonly string[]): Step[] {
  let isLocal = false;
  walk(step.node, (node) => void (isLocal ||= node.kind === "identifier" && locals.includes(node.name)));
  return isLocal ? step.parts.flatMap((part) => outsideOf(part, [...locals, ...namesIn(step.node)])) : [step];
}

function fieldOf(owner: Result | undefined, field: string): Result | undefined {
  const map = unwrapped(owner);
  return isPlainMap(map) && Object.hasOwn(map, field) ? map[field] : undefined;
}
