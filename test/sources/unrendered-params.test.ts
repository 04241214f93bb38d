import { expect, test } from "vitest";
import { memoryHost, runCheck } from "../../src/index.js";
import { configMap, policy, workload } from "./manifests.js";

async function judged(expression: string, data: object, paths = ["."]) {
  const withParams = policy("limit", "operations: [CREATE], resources: [deployments]", expression, "refused")
    .replace("  validations:", "  paramKind: {apiVersion: v1, kind: ConfigMap}\n$&")
    .replace("[Deny]", "$&, paramRef: {name: limits, parameterNotFoundAction: Deny}");
  const files = { "policy.yaml": withParams, "limits.yaml": configMap("limits", data), "web.yaml": workload() };
  const { results } = await runCheck({ paths, pods: false }, memoryHost(files));
  const { allowed, notes = [] } = results.find(({ kind }) => kind === "Deployment") ?? {};
  return {
    allowed,
    unchecked: notes.flatMap(({ unchecked, code, source }) => (unchecked ? [[code, source?.file]] : [])),
  };
}

const FEW = "object.spec.replicas <= int(params.data.most)";
const KNOWN = "object.spec.template.spec.containers.all(c, c.image.startsWith(params.data.registry))";

test.for([FEW, KNOWN])("in a folder, no denial rests on a param that is still to be substituted: %s", async (rule) => {
  expect(await judged(rule, { most: "${MOST}", registry: "${REGISTRY}" })).toEqual({
    allowed: true,
    unchecked: [["needs-rendering", "limits.yaml"]],
  });
});

test("one that rests on another key stands, and so does that of a file which is named", async () => {
  const denied = { allowed: false, unchecked: [] };
  expect(await judged(FEW, { most: "0", registry: "${REGISTRY}" })).toEqual(denied);
  expect(await judged(FEW, { most: "${MOST}" }, ["policy.yaml", "limits.yaml", "web.yaml"])).toEqual(denied);
});
