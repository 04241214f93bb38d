// Lint's type checking beside `status.typeChecking`, as a real kube-controller-manager fills it in.
import { expect, onTestFinished, test } from "vitest";
import { valueAt } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";
import { parseRelease } from "../../src/releases/release.js";
import { createCatalog } from "../../src/schema/catalog.js";
import type { Schema } from "../../src/schema/schema.js";
import { startServer, waitFor } from "../../tools/control-plane/index.js";
import { validating } from "../lint/helpers.js";
import { type Dice, roll } from "./policies/dice.js";

const KINDS = [
  ["v1", "Pod", "/pods"],
  ["v1", "Service", "/services"],
  ["apps/v1", "Deployment", "apps/deployments"],
  ["batch/v1", "CronJob", "batch/cronjobs"],
  ["networking.k8s.io/v1", "Ingress", "networking.k8s.io/ingresses"],
] as const;
const TESTS = [" == 'a'", " == 1", " == true", " > 1", ".startsWith('a')", ".size() > 0"];
const catalog = createCatalog(parseRelease(undefined), []);

/** The controller has no type for quantities, and its own for times, where a policy really gets text. */
const isComparable = ({ type, format = "" }: Schema): boolean =>
  !["any", "int-or-string"].includes(type) && ["", "int32", "int64"].includes(format);

/** A test of some field below `written`, now and then misspelt or of the wrong type. */
function expressionOn(written: string, schema: Schema, dice: Dice, depth = 0): string {
  if (schema.items) return `${written}.all(x${depth}, ${expressionOn(`x${depth}`, schema.items, dice, depth + 1)})`;
  if (schema.values) return `${written}.size() > 0`;
  const fields = [...(schema.properties ?? [])].filter(
    ([name, field]) => name !== "metadata" && isComparable(field.items ?? field.values ?? field),
  );
  if (fields.length === 0) return schema.properties ? "true" : written + dice.pick(TESTS);
  const [name, field] = dice.pick(fields);
  return dice.chance(8) ? `has(${written}.${name}x)` : expressionOn(`${written}.${name}`, field, dice, depth);
}

test("lint finds the same misspelt fields and wrong types, in the same words", async () => {
  const server = await startServer({ controllers: ["validatingadmissionpolicy-status-controller"] });
  onTestFinished(server.stop);
  const policies = roll(15, (dice, index) => {
    const [apiVersion, kind, resource] = dice.pick(KINDS);
    const spec = catalog.find(apiVersion, kind)?.schema.properties?.get("spec") as Schema;
    const expressions = new Set(dice.several(15, 15, () => expressionOn("object.spec", spec, dice)));
    const [policy] = validating(resource, "true", {
      validations: [...expressions].map((expression) => ({ expression })),
    });
    return { ...policy, metadata: { name: `policy-${index}` } } as Manifest;
  });
  for (const policy of policies) await server.create(policy);

  let complaints = 0;
  for (const policy of policies) {
    const checking = await waitFor("type checking", async () =>
      valueAt(await server.get(policy), "status", "typeChecking"),
    );
    const warnings = (valueAt(checking, "expressionWarnings") ?? []) as { warning: string }[];
    const theirs = warnings.map(({ warning }) => /ERROR: <input>:\d+:\d+: (.*)/.exec(warning)?.[1]);
    const ours = createCluster()
      .lint([policy])
      .results.flatMap(({ diagnostics }) => diagnostics)
      .filter(({ code }) => code === "undefined-field" || code === "type-mismatch");
    expect(ours.map(({ message }) => message)).toEqual(theirs);
    complaints += theirs.length;
  }
  expect(complaints).toBeGreaterThan(3 * policies.length);
});
