// kustomize clones a remote base with the user's git. Here it comes from a repository that is served on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { configMap } from "../sources/manifests.js";
import { changedRepository, complaints, git, render, repositoryWith, titleOf } from "../sources/repository.js";
import { useRenderers } from "./repositories/programs.js";

useRenderers();

/** Git's smart HTTP, as far as a clone needs it. Gives the repository's URL. */
async function serve(folder: string, requests: string[]): Promise<string> {
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    const isGreeting = request.method === "GET";
    const type = `application/x-git-upload-pack-${isGreeting ? "advertisement" : "result"}`;
    response.writeHead(200, { "content-type": type });
    if (isGreeting) response.write("001e# service=git-upload-pack\n0000");
    const pack = spawn("git", ["upload-pack", "--stateless-rpc", ...(isGreeting ? ["--advertise-refs"] : []), folder]);
    request.pipe(pack.stdin);
    pack.stdout.pipe(response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/team/bases.git`;
}

test("--fetch renders a base of another git repository at its ref, and anew on each run", async () => {
  const bases = changedRepository(
    { "web/kustomization.yaml": "resources: [map.yaml]", "web/map.yaml": configMap("first") },
    {},
  );
  git(bases, "tag", "v1");
  git(bases, "branch", "-M", "main");
  const requests: string[] = [];
  const url = await serve(bases, requests);
  const at = (ref: string) =>
    repositoryWith({
      "app/kustomization.yaml": `{namePrefix: shop-, resources: [own.yaml, "${url}//web?ref=${ref}"]}`,
      "app/own.yaml": configMap("own"),
    });
  const fetched = async (folder: string) => {
    const report = await render(folder, { fetch: true });
    return [...report.results.map(titleOf), ...complaints(report)].sort();
  };
  const withBase = (name: string) => [name, "own"].map((each) => `default ConfigMap default/shop-${each}`);

  const following = at("main");
  expect(complaints(await render(following))).toEqual([expect.stringMatching(/^workloads-not-seen: .* Pass --fetch/)]);
  expect(requests).toEqual([]);
  expect(await fetched(following)).toEqual(withBase("first"));

  writeFileSync(join(bases, "web/map.yaml"), configMap("later"));
  git(bases, "commit", "-q", "-a", "-m", "Rename");
  expect(await fetched(following)).toEqual(withBase("later"));
  expect(await fetched(at("v1"))).toEqual(withBase("first"));
  expect(await fetched(at("v9"))).toEqual([expect.stringMatching(/^error: .*v9/s)]);
});
