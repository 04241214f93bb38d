// The engine forgets a resource that the provider calls gone, so only the server's own word may count.
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../tools/control-plane/index.js";
import { CLASSES } from "../pulumi/classes.js";
import { SPECS } from "../pulumi/specs.js";
import { createProject, failureOf } from "./pulumi/project.js";
import { reverseProxy } from "./reverse-proxy.js";

const MUTATING = "admissionregistration.k8s.io";
const NO_ROUTE = JSON.stringify({ kind: "Status", reason: "NotFound", details: {}, message: "no such resource" });

async function deploy(slug: string, version?: string) {
  const server = await startServer({ version });
  onTestFinished(server.stop);
  const proxy = await reverseProxy(server);
  const project = await createProject(proxy.kubeconfig);
  onTestFinished(project.remove);
  const chosen = CLASSES.find((each) => each.slug === slug);
  if (!chosen) throw new Error(`no class ${slug}`);
  const { Whole, apiVersion, kind } = chosen;
  const metadata = { name: "kept", annotations: { "pulumi.com/skipAwait": "true" } };
  await project.up(async () => void new Whole("kept", { metadata, spec: SPECS[kind] }));
  const { item } = await server.locate({ apiVersion, kind, metadata });
  return {
    server,
    proxy,
    item,
    stack: project.stack,
    isKept: async () => (await project.stateFile()).includes(`${kind}::kept`),
  };
}

test("a proxy's 404 leaves the state alone, and the server's does not", async () => {
  const { server, proxy, item, stack, isKept } = await deploy("poddisruptionbudget-v1");
  proxy.intercept = () => [404, "404 page not found"];
  expect(await failureOf(stack.refresh())).toContain("answered GET /apis with 404");
  expect(await failureOf(stack.destroy())).toContain("answered GET /apis with 404");
  proxy.intercept = ({ url }) => url === item && [404, NO_ROUTE];
  expect(await failureOf(stack.refresh())).toContain(`answered GET ${item} with 404`);
  proxy.intercept = ({ method }) => method === "DELETE" && [404, NO_ROUTE];
  expect(await failureOf(stack.destroy())).toContain(`answered DELETE ${item} with 404`);
  expect(await isKept()).toBe(true);

  proxy.intercept = undefined;
  await server.demand("DELETE", item);
  await stack.refresh();
  expect(await isKept()).toBe(false);
});

test("with its version switched off an object is found under another, and with all of them off it is kept", async () => {
  const { server, proxy, item, stack, isKept } = await deploy("mutatingadmissionpolicy-v1alpha1");
  const serving = async (versions: string) => {
    const flags = [`--runtime-config=${versions}`];
    proxy.server = await startServer({ storageOf: server, policyFeatures: false, flags });
    onTestFinished(proxy.server.stop);
  };
  await serving(`${MUTATING}/v1beta1=false`);
  expect(await failureOf(stack.refresh())).toContain("serves no version of MutatingAdmissionPolicy");
  expect(await failureOf(stack.destroy())).toContain("pulumi state delete");

  await serving(`${MUTATING}/v1beta1=true`);
  await stack.refresh();
  expect(await isKept()).toBe(true);
  await stack.destroy();
  expect([await isKept(), (await server.call("GET", item)).code]).toEqual([false, 404]);
});

test("a PodSecurityPolicy is gone from a release that has no such kind", async () => {
  const { proxy, stack, isKept } = await deploy("podsecuritypolicy-v1beta1", "1.24");
  proxy.server = await startServer();
  onTestFinished(proxy.server.stop);
  await stack.refresh();
  expect(await isKept()).toBe(false);
});
