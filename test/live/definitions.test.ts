// What a server refuses of a CRD's schema, and what it estimates its rules to cost.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cloneJson, type JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { estimateCost } from "../../src/cel/estimate/estimate.js";
import { parseRelease } from "../../src/releases/release.js";
import { extentOf } from "../../src/schema/custom/checks/extent.js";
import { compileRules } from "../../src/schema/custom/rule-tree.js";
import { ruleSchema, type SchemaProps } from "../../src/schema/custom/schema.js";
import { compareAdmission } from "../../tools/control-plane/differential.js";
import { type CaseRequest, type Server, startServer } from "../../tools/control-plane/index.js";
import { objectSchema, randomExpression } from "./definitions/rules.js";
import { randomSchema } from "./definitions/schemas.js";
import { type Dice, roll } from "./policies/dice.js";
import { releasesToTry } from "./policies/releases.js";

function definitionOf(versions: JsonObject[]): Manifest {
  return cloneJson({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "racks.example.com" },
    spec: {
      group: "example.com",
      scope: "Cluster",
      names: { kind: "Rack", plural: "racks" },
      versions: versions.map((version, index) => ({
        name: `v${index + 1}`,
        served: true,
        storage: index === 0,
        ...version,
      })),
    },
  });
}

/** Just over the limit the server prints the factor to six places, so a rule is repeated until it costs that much. */
function timesToShowCost(items: SchemaProps, kubeVersion: string): number {
  const release = parseRelease(kubeVersion);
  const program = compileRules(ruleSchema(items, false), release)[0]?.program;
  const extent = extentOf(items, release);
  const cost = typeof program === "object" && extent ? Number(estimateCost(program.ast, extent, release)) : 1;
  return Math.ceil(10_000_001 / Math.max(cost, 1));
}

function ruleRequest(dice: Dice, kubeVersion: string): CaseRequest {
  const rule = randomExpression(dice, "bool", dice.pick([1, 2, 3, 4]));
  const messageExpression = dice.maybe(randomExpression(dice, "string", 2), 15);
  const items = { ...objectSchema(dice, 2), "x-kubernetes-validations": [{ rule, messageExpression }] };
  const list = { type: "array", items, maxItems: dice.maybe(timesToShowCost(items, kubeVersion), 90) };
  const openAPIV3Schema = { type: "object", properties: { list } };
  return { name: `${rule} ${messageExpression ?? ""}`, object: definitionOf([{ schema: { openAPIV3Schema } }]) };
}

/** With one of these and a selectable field, the server panics and gives no answer. */
const UNREADABLE =
  /"(id|\$\w+|definitions|patternProperties|dependencies|additionalItems)"|"items":\[\{|unknown-fields":false/;

function schemaRequest(dice: Dice, index: number): CaseRequest {
  function version(): JsonObject {
    const openAPIV3Schema = randomSchema(dice, 2, "root");
    const jsonPath = dice.pick([".a", ".spec.a", ".spec.b", ".metadata.name"]);
    const selects = dice.chance(10) && !UNREADABLE.test(JSON.stringify(openAPIV3Schema));
    return {
      schema: { openAPIV3Schema },
      subresources: dice.maybe({ status: {} }, 30),
      selectableFields: selects ? [{ jsonPath }] : undefined,
    };
  }
  return { name: `schema ${index}`, object: definitionOf(dice.chance(85) ? [version()] : [version(), version()]) };
}

describe.each(process.env.KADMIT_KUBE_VERSION?.split(",") ?? releasesToTry("1.30"))("Kubernetes %s", (version) => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ version });
  });
  afterAll(() => server?.stop());

  async function messagesFor(requests: CaseRequest[]): Promise<string[]> {
    const { differences, recorded } = await compareAdmission(server, { setup: [], requests, keepObjects: false });
    expect(differences).toEqual([]);
    return recorded.requests.map(({ answer }) => answer.message ?? "");
  }

  test("estimates the cost of random rules as the server does", async () => {
    const messages = await messagesFor(roll(250, (dice) => ruleRequest(dice, version)));
    const exact = messages.filter((message) => /factor of 1\.\d{6}x/.test(message));
    expect(exact.length).toBeGreaterThan(messages.length / 3);
  });

  test("refuses the same of random schemas", async () => {
    const messages = await messagesFor(roll(500, schemaRequest));
    const taken = messages.filter((message) => message === "").length;
    expect(Math.min(taken, messages.length - taken)).toBeGreaterThan(messages.length / 10);
  });
});
