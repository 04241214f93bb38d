import { createHash, randomBytes } from "node:crypto";
import { isObject, type JsonObject, mergePatch, valueAt } from "../../api/json.js";
import type { ResourceType } from "../resource-type.js";
import { UNKNOWN } from "../unknowns.js";
import { directive, directivePath } from "./annotations.js";
import type { Failure } from "./failure.js";
import { parseWaitFor } from "./wait-for.js";

export interface Naming {
  /** The resource's name in the program. */
  readonly logicalName: string;
  readonly seed: Uint8Array;
  /** What the stack's `pulumi:autonaming` config asks for: a name, or `false` for none. */
  readonly proposed?: string | false;
}

/** Fills in the name and namespace that a program may leave out. */
export async function completeInputs(
  type: ResourceType,
  given: JsonObject,
  previous: JsonObject,
  naming: Naming,
  defaultNamespace: () => Promise<string>,
): Promise<JsonObject> {
  const inputs = { ...given, apiVersion: type.apiVersion, kind: type.kind };
  const { metadata = {} } = given;
  if (!isObject(metadata)) return inputs;
  const name = metadata.name || type.patch ? undefined : autoName(previous, naming);
  const annotations = name && metadata.annotations !== UNKNOWN ? { "pulumi.com/autonamed": "true" } : undefined;
  // The server ignores a namespace on a cluster-wide kind, and it must not get into the ID.
  const namespace = type.namespaced ? metadata.namespace || (await defaultNamespace()) : null;
  return mergePatch(inputs, { metadata: { name, namespace, annotations } }) as JsonObject;
}

function autoName(previous: JsonObject, { logicalName, seed, proposed }: Naming): string | undefined {
  if (directive(previous, "autonamed") === "true") return String(valueAt(previous, "metadata", "name"));
  if (proposed !== undefined) return proposed || undefined;
  const suffix = createHash("sha256").update(seed.length > 0 ? seed : randomBytes(16));
  return `${logicalName}-${suffix.digest("hex").slice(0, 8)}`;
}

/** What the provider itself cannot work with, whatever a server would say. */
export function inputFailures(type: ResourceType, inputs: JsonObject): Failure[] {
  const failures: Failure[] = [];
  const stated = (field: string) => valueAt(inputs, "metadata", field);
  if (inputs.metadata !== UNKNOWN && !stated("name")) {
    const reason = type.patch ? "a Patch needs the name of its object" : "a name is needed, since auto-naming is off";
    failures.push({ path: ["metadata", "name"], reason });
  }
  for (const field of ["name", "namespace"]) {
    if (/^\.\.?$|[/\\]/.test(String(stated(field)))) {
      failures.push({ path: ["metadata", field], reason: "may not be . or .., nor hold a slash" });
    }
  }
  if (stated("generateName")) {
    const reason = "server-side apply cannot use it; leave the name out to have one generated";
    failures.push({ path: ["metadata", "generateName"], reason });
  }

  const rules = [
    ["deletionPropagationPolicy", /^(foreground|background|orphan)$/i, "must be foreground, background or orphan"],
    ["timeoutSeconds", /^[1-9]\d{0,5}$/, "must be a whole number of seconds, from 1 to 999999"],
    ["waitFor", { test: (text: string) => parseWaitFor(text) !== undefined }, WAIT_FOR_FORMS],
  ] as const;
  for (const [name, pattern, reason] of rules) {
    const value = directive(inputs, name);
    if (value !== undefined && value !== UNKNOWN && !pattern.test(value))
      failures.push({ path: directivePath(name), reason });
  }
  return failures;
}

const WAIT_FOR_FORMS =
  "must be condition=TYPE[=STATUS], jsonpath={.a.b[0]}[=VALUE] without filters or wildcards, or a JSON list of these";
