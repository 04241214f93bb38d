import { expect, test } from "vitest";
import { configMap } from "./manifests.js";
import { application, complaints, render, repositoryWith } from "./repository.js";

const STAGING = `apiVersion: v1
kind: Secret
metadata: {name: staging, namespace: argocd, labels: {argocd.argoproj.io/secret-type: cluster}}
stringData: {name: staging, server: "https://staging.example.invalid"}
`;

async function said(destination: object, secrets = ""): Promise<string[]> {
  const app = application("web", { path: "web" }, { destination: { namespace: "default", ...destination } });
  return complaints(await render(repositoryWith({ "argocd/app.yaml": secrets + app, "web/a.yaml": configMap("a") })));
}

test("a destination has a name or a server, and not both", async () => {
  expect(await said({})).toEqual([expect.stringMatching(/^error: .* neither a name nor a server/)]);
  expect(await said({ name: "in-cluster", server: "https://kubernetes.default.svc" })).toEqual([
    expect.stringMatching(/^error: .* both a name and a server/),
  ]);
});

test("an unknown destination is not fully checked, where the repository registers its clusters", async () => {
  expect(await said({ name: "stagin" }, STAGING)).toEqual([
    expect.stringMatching(/^dependency-missing: The destination stagin .*\(staging\)/),
  ]);
  expect(await said({ name: "staging" }, STAGING)).toEqual([]);
  expect(await said({ name: "stagin" })).toEqual([]);
});
