import { expect, onTestFinished, test } from "vitest";
import type { KubeObject } from "../../src/api/manifest.js";
import { admissionregistration } from "../../src/pulumi/index.js";
import { startServer } from "../../tools/control-plane/index.js";
import { SPECS } from "../pulumi/specs.js";
import { createProject } from "./pulumi/project.js";

const { v1, v1alpha1, v1beta1 } = admissionregistration;

const programIn = (classes: typeof v1 | typeof v1alpha1 | typeof v1beta1) => async () => {
  const spec = SPECS.MutatingAdmissionPolicy as never;
  new classes.MutatingAdmissionPolicy("alone", { metadata: { name: "alone" }, spec });
  const items = [{ metadata: { name: "listed" }, spec: { policyName: "alone" } }];
  new classes.MutatingAdmissionPolicyBindingList("bindings", { items });
};

test("a mutating policy and a List of bindings move to a later version, and nothing is replaced", async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const project = await createProject(server.kubeconfig);
  onTestFinished(project.remove);
  const uids = () =>
    Promise.all(
      ["mutatingadmissionpolicies/alone", "mutatingadmissionpolicybindings/listed"].map(async (path) => {
        const object = await server.demand<KubeObject>("GET", `/apis/admissionregistration.k8s.io/v1beta1/${path}`);
        return object.metadata.uid;
      }),
    );

  await project.up(programIn(v1alpha1));
  const before = await uids();
  expect((await project.up(programIn(v1beta1))).changes).toEqual({ update: 2, same: 2 });
  expect(await uids()).toEqual(before);
  // No server at hand has v1, so this step is only previewed.
  expect((await project.preview(programIn(v1))).changes).toEqual({ update: 2, same: 2 });
});
