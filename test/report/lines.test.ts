import { expect, test } from "vitest";
import { type CheckSettings, formatReport, memoryHost, runCheck } from "../../src/index.js";

const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          image: web:1
          imagePullPolicy: always
`;

const SIDECAR = `apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: sidecar}
spec:
  reinvocationPolicy: Never
  failurePolicy: Fail
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
  mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: '[JSONPatch{op: "add", path: "/spec/template/spec/containers/0", value: {"name": "proxy", "image": "proxy:1"}}]'
`;

async function linesOf(manifest: string, settings: CheckSettings): Promise<unknown[]> {
  const host = memoryHost({ "web.yaml": manifest, "sidecar.yaml": SIDECAR });
  const { results } = await runCheck({ paths: ["web.yaml"], ...settings }, host);
  const denials = results.flatMap(({ findings }) => findings).filter(({ action }) => action === "deny");
  return denials.map(({ message, sourceText }) => [message.replace(/:.*/s, ""), sourceText?.trim()]);
}

test("an error in a template is shown once, at its line, in each format", async () => {
  const report = await runCheck({ paths: ["web.yaml"] }, memoryHost({ "web.yaml": WEB }));
  const text = await formatReport("check", report);
  expect(text.match(/deny /g)).toHaveLength(1);
  expect(text).toMatch(/at web.yaml:12\n +12 │ imagePullPolicy: always\n/);
  expect(await formatReport("check", report, { output: "github" })).toContain("::error file=web.yaml,line=12,col=11,");
  expect(await formatReport("check", report, { output: "sarif" })).toContain('"startLine":12,"startColumn":11');
});

test("the line is the user's, though a mutation moved the item", async () => {
  expect(await linesOf(WEB, { policies: ["sidecar.yaml"], assumeBindings: true, apply: "server" })).toEqual([
    ["spec.template.spec.containers[1].imagePullPolicy", "imagePullPolicy: always"],
  ]);
});

test("an error that only the Pod has points into the template, though the controller moved the item", async () => {
  const set = `${WEB.replace("Deployment", "StatefulSet").replace("always", "Always")}      volumes:
        - name: logs
          hostPath: {path: /var/log, type: directory}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`;
  expect(await linesOf(set, { kubeVersion: "1.30" })).toEqual([
    ["spec.volumes[1].hostPath.type", "hostPath: {path: /var/log, type: directory}"],
  ]);
});
