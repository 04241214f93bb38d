import { expect, onTestFinished, test } from "vitest";
import type { KubeObject } from "../../src/api/manifest.js";
import { startServer } from "../../tools/control-plane/index.js";
import { CLASSES, type KindClasses } from "../pulumi/classes.js";
import { SPECS } from "../pulumi/specs.js";
import { createProject } from "./pulumi/project.js";

const DRIFT: Readonly<Record<string, object>> = {
  PodDisruptionBudget: { minAvailable: 7 },
  PodSecurityPolicy: { volumes: ["hostPath"] },
  ValidatingAdmissionPolicy: { validations: [{ expression: "true" }] },
  ValidatingAdmissionPolicyBinding: { validationActions: ["Warn"] },
  MutatingAdmissionPolicy: { reinvocationPolicy: "IfNeeded" },
  MutatingAdmissionPolicyBinding: { policyName: "other" },
};

const pair = (family: string, version: string) =>
  ["", "binding"].map((end) => `${family}admissionpolicy${end}-${version}`);

test.each([
  {
    version: "1.34",
    flags: [],
    served: [
      ...pair("validating", "v1"),
      ...pair("mutating", "v1alpha1"),
      ...pair("mutating", "v1beta1"),
      "poddisruptionbudget-v1",
    ],
  },
  {
    version: "1.30",
    flags: ["--runtime-config=admissionregistration.k8s.io/v1alpha1=true,admissionregistration.k8s.io/v1beta1=true"],
    served: [...["v1", "v1beta1", "v1alpha1"].flatMap((each) => pair("validating", each)), "poddisruptionbudget-v1"],
  },
  {
    version: "1.24",
    flags: [],
    served: ["poddisruptionbudget-v1", "poddisruptionbudget-v1beta1", "podsecuritypolicy-v1beta1"],
  },
])("every kind that $version serves, and its Patch, from preview to destroy", async ({ version, flags, served }) => {
  const server = await startServer({ version, flags });
  onTestFinished(server.stop);
  const project = await createProject(server.kubeconfig);
  onTestFinished(project.remove);

  const kinds: (KindClasses & { path: string })[] = [];
  for (const each of CLASSES) {
    const { apiVersion, kind, slug } = each;
    const { body } = await server.call<{ resources?: { kind: string }[] }>("GET", `/apis/${apiVersion}`);
    if (!body.resources?.some((resource) => resource.kind === kind)) continue;
    kinds.push({ ...each, path: (await server.locate({ apiVersion, kind, metadata: { name: slug } })).item });
  }
  expect(kinds.map(({ slug }) => slug).sort()).toEqual(served.toSorted());
  const count = kinds.length;
  const stored = () => Promise.all(kinds.map(({ path }) => server.call<KubeObject>("GET", path)));
  const asDeployed = kinds.map(({ kind }) => ({
    body: { metadata: { labels: { patched: "yes" } }, spec: SPECS[kind] },
  }));

  const program = async () => {
    for (const { Whole, Patch, kind, slug } of kinds) {
      const whole = new Whole(slug, { metadata: { name: slug }, spec: SPECS[kind] });
      new Patch(slug, { metadata: { name: whole.metadata.name, labels: { patched: "yes" } } });
    }
  };

  const preview = await project.preview(program);
  expect(preview.changes).toEqual({ create: 2 * count + 1 });
  expect(preview.output).not.toContain("no server dry run");
  expect((await stored()).map(({ code }) => code)).toEqual(kinds.map(() => 404));

  const first = await project.up(program);
  expect(await stored()).toMatchObject(asDeployed);
  if (version === "1.24") expect(first.output).toContain("policy/v1beta1 PodSecurityPolicy is deprecated in v1.21+");
  expect((await project.up(program)).changes).toEqual({ same: 2 * count + 1 });

  for (const { path, kind } of kinds) {
    await server.demand("PATCH", `${path}?fieldManager=kubectl-edit`, { body: { spec: DRIFT[kind] } });
  }
  await project.stack.refresh();
  expect((await project.up(program)).changes).toEqual({ update: count, same: count + 1 });
  expect(await stored()).toMatchObject(asDeployed);

  await project.stack.destroy();
  expect((await stored()).map(({ code }) => code)).toEqual(kinds.map(() => 404));
});
