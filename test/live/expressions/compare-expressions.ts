import type { JsonObject } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import { COST_LIMIT, type Environment } from "../../../src/cel/environment.js";
import { type CelType, isOptionalType, parameterOf } from "../../../src/cel/types.js";
import { CelError } from "../../../src/cel/values.js";
import { environmentFor } from "../../../src/policy/environment.js";
import { compileExpression } from "../../../src/policy/expression.js";
import { releaseOf } from "../../../src/releases/release.js";
import { type Server, withPolicies } from "../../../tools/control-plane/index.js";
import { SPEC } from "./samples.js";

const ADMISSION = "admissionregistration.k8s.io/v1";
const GROUP = "expressions.example.com";
const PER_POLICY = 40;
/** The server walks a map in a random order, so an answer that differs is asked for again. */
const TRIES = 12;

/** These name the Go type that holds a list, a map or a key, which depends on where the value came from. */
const NAMES_GO_TYPE = /invalid qualifier type|hash of unhashable type/;

const DEFINITION: Manifest = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `probes.${GROUP}` },
  spec: {
    group: GROUP,
    scope: "Cluster",
    names: { kind: "Probe", plural: "probes" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
};

export interface Outcome {
  readonly differences: string[];
  /** How many were refused, gave a value, and gave an error. */
  readonly counts: { refused: number; values: number; errors: number };
}

/** Compares what the server and kadmit say of each source: whether it compiles, its type, its value and its cost. */
export async function compareExpressions(server: Server, sources: readonly string[]): Promise<Outcome> {
  const outcome: Outcome = { differences: [], counts: { refused: 0, values: 0, errors: 0 } };
  const environment = environmentFor("validation", false, { release: releaseOf(server.minor) });
  const agreed: string[] = [];
  for (const batch of inBatches(sources.filter((source) => source.trim() !== ""))) {
    const answers = await askToCompile(server, batch);
    for (const [i, source] of batch.entries()) {
      const written = { role: "validation", source, path: [], rule: "" } as const;
      const ours = compileExpression(written, environment, releaseOf(server.minor)).problem?.detail ?? "";
      const theirs = answers[i];
      if (theirs === undefined) continue;
      if (ours === "" ? theirs === "" : theirs.endsWith(ours)) agreed.push(source);
      else
        outcome.differences.push(
          `${source}\n  server: ${theirs.replace(/^Invalid value: ".*?[^\\]": /s, "")}\n  kadmit: ${ours}`,
        );
    }
  }

  const probes: Probe[] = [];
  for (const batch of inBatches(agreed.flatMap((source, i) => probeOf(`p${i}`, source, environment) ?? []))) {
    // The server makes a program only of what has the right type, so some of its refusals and crashes show only now.
    const answers = await askToCompile(
      server,
      batch.flatMap(({ costing, showing }) => [costing, showing]),
    );
    for (const [i, probe] of batch.entries()) {
      const complaints = answers.slice(2 * i, 2 * i + 2);
      if (complaints.every((each) => each === "")) probes.push(probe);
      else if (complaints.some(Boolean))
        outcome.differences.push(`${probe.source}\n  server: ${complaints.find(Boolean)}`);
    }
  }
  outcome.counts.refused = agreed.length - probes.length;
  await server.apply(DEFINITION);
  await server.locate({ apiVersion: `${GROUP}/v1`, kind: "Probe" });
  const running = environmentFor("validation", false, { release: releaseOf(server.minor), stored: true });
  await withPolicies(server, inBatches(probes).flatMap(policyOf), async () => {
    for (const batch of inBatches(probes, 4))
      await Promise.all(batch.map((probe) => compareRun(server, probe, running, outcome)));
  });
  return outcome;
}

function inBatches<T>(items: readonly T[], size = PER_POLICY): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

function policy(name: string, expressions: readonly string[], resourceNames: string[]): Manifest {
  const rule = {
    apiGroups: [GROUP],
    apiVersions: ["v1"],
    operations: ["CREATE"],
    resources: ["probes"],
    resourceNames,
  };
  const spec = {
    matchConstraints: { resourceRules: [rule] },
    validations: expressions.map((expression) => ({ expression })),
  };
  return { apiVersion: ADMISSION, kind: "ValidatingAdmissionPolicy", metadata: { name }, spec };
}

/** The server's complaint about each as a validation: empty if it has none, and `undefined` if compiling crashes it. */
async function askToCompile(server: Server, sources: readonly string[]): Promise<(string | undefined)[]> {
  type Status = { details?: { causes?: { field: string; message: string }[] } };
  const path = `/apis/${ADMISSION}/validatingadmissionpolicies?dryRun=All`;
  const reply = await server.call<Status>("POST", path, { body: policy("compiled", sources, []) }).catch((error) => {
    // A panic in the server closes the connection.
    if (error.code !== "ECONNRESET") throw error;
  });
  if (reply && (reply.ok || reply.code === 422)) {
    const causes = reply.body.details?.causes ?? [];
    return sources.map(
      (_, i) => causes.find(({ field }) => field === `spec.validations[${i}].expression`)?.message ?? "",
    );
  }
  if (reply && reply.code !== 500) throw new Error(reply.message);
  if (sources.length === 1) return [undefined];
  const halves = inBatches(sources, Math.ceil(sources.length / 2));
  return (await Promise.all(halves.map((half) => askToCompile(server, half)))).flat();
}

/**
 * Two validations that make the server tell what it computed. The first adds the cost that the request dictates, so
 * that one more unit passes the limit. The second fails with an error that holds the value.
 */
interface Probe {
  readonly name: string;
  readonly source: string;
  readonly costing: string;
  readonly showing: string;
}

const SHOWN: Readonly<Record<string, string>> = {
  "net.IP": "string(#)",
  "net.CIDR": "string(#)",
  "kubernetes.Quantity": "[#.asApproximateFloat(), #.isInteger()]",
  "kubernetes.Semver": "[#.major(), #.minor(), #.patch()]",
  "kubernetes.URL": "[#.getScheme(), #.getHost(), #.getHostname(), #.getPort(), #.getEscapedPath(), #.getQuery()]",
};

function shown(value: string, type: CelType): string {
  if (isOptionalType(type)) return `(${value}.hasValue() ? ${shown(`${value}.value()`, parameterOf(type))} : 'none')`;
  return `'%s %s'.format([type(${value}), ${(SHOWN[type.name] ?? "#").replaceAll("#", value)}])`;
}

function probeOf(name: string, source: string, environment: Environment): Probe | undefined {
  const { program } = environment.compile(source);
  if (!program) return undefined;
  const guard = `request.name != '${name}' ||`;
  const padding = "object.pad.coarse.contains(object.pad.unit) || object.pad.fine.startsWith('a')";
  const costing = `${guard} (type(${source}\n) == null_type && false) || ${padding}`;
  const showing = `${guard} [${source}\n].all(it, {'': true}['=' + ${shown("it", program.type)}])`;
  return [costing, showing].every((each) => environment.compile(each).program)
    ? { name, source, costing, showing }
    : undefined;
}

function policyOf(probes: readonly Probe[], index: number): Manifest[] {
  const name = `probes-${index}`;
  const expressions = probes.flatMap(({ costing, showing }) => [costing, showing]);
  const spec = { policyName: name, validationActions: ["Deny"] };
  const binding = { apiVersion: ADMISSION, kind: "ValidatingAdmissionPolicyBinding", metadata: { name }, spec };
  return [
    policy(
      name,
      expressions,
      probes.map((probe) => probe.name),
    ),
    binding,
  ];
}

/** An object whose padding costs `cost`. Lengths stay off the multiples of ten, where rounding is delicate. */
function probeObject(name: string, cost: number): JsonObject {
  const text = (character: string, units: number) => character.repeat(units * 10 - 5);
  const coarse = Math.max(Math.floor((cost - 1) / 1000), 1);
  const pad = { coarse: text("b", coarse), unit: text("c", 1000), fine: text("a", Math.max(cost - coarse * 1000, 1)) };
  return { apiVersion: `${GROUP}/v1`, kind: "Probe", metadata: { name }, spec: SPEC, pad };
}

async function compareRun(server: Server, probe: Probe, environment: Environment, outcome: Outcome): Promise<void> {
  const { name, source } = probe;
  const LEAST_PADDING = 1001;
  const evaluate = (expression: string) =>
    environment.compile(expression).program?.evaluate({ object: probeObject(name, LEAST_PADDING), request: { name } });
  const ask = async (padding: number) => {
    const { message } = await server.call("POST", `/apis/${GROUP}/v1/probes?dryRun=All`, {
      body: probeObject(name, padding),
    });
    return message.split("' resulted in error: ").at(-1) ?? "";
  };
  const [costing, showing] = [evaluate(probe.costing), evaluate(probe.showing)];
  if (!costing || !showing) throw new Error(`${source} compiles as a new expression but not as a stored one`);
  const result = costing.value instanceof CelError ? costing.value : showing.value;
  const ours = result instanceof CelError ? result.message : "";
  outcome.counts[ours.startsWith("no such key: =") ? "values" : "errors"]++;

  const room = COST_LIMIT - costing.cost + LEAST_PADDING;
  const passesLimit = async (padding: number) => (await ask(padding)).includes("cost limit exceeded");
  let theirs = "";
  for (let tries = 0; tries < TRIES; tries++) {
    theirs = await ask(room);
    if (NAMES_GO_TYPE.test(theirs) && !ours.startsWith("no such key: =")) return;
    if (theirs === ours && (costing.value !== true || (await passesLimit(room + 1)))) return;
  }
  theirs = await ask(LEAST_PADDING);
  if (theirs !== ours) return void outcome.differences.push(`${source}\n  server: ${theirs}\n  kadmit: ${ours}`);
  let [fits, tooMuch] = [LEAST_PADDING, COST_LIMIT];
  while (tooMuch - fits > 1) {
    const middle = (fits + tooMuch) >> 1;
    if (await passesLimit(middle)) tooMuch = middle;
    else fits = middle;
  }
  outcome.differences.push(`${source}\n  the server's cost is kadmit's and ${room - fits}`);
}
