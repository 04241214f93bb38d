// kubectl is the judge of what a kubeconfig means. It talks only to the mocks.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { installFromCondaForge } from "../../tools/control-plane/index.js";
import { CASES, stage } from "../client/kubeconfig-cases.js";

let bin: string;
beforeAll(async () => {
  bin = await installFromCondaForge("kubectl-1.34.3", "kubernetes-client=1.34.3");
});

test.each(CASES)("kubectl: $name", async (each) => {
  const { env, seen, folder } = await stage(each);
  await promisify(execFile)(join(bin, "kubectl"), ["version"], {
    env: { PATH: process.env.PATH, HOME: folder, ...env },
  });
  expect(seen).toEqual([{ url: "/version", ...each.sees }]);
});
