import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { fragmentOf, readFragment } from "../../playground/state/link.js";
import { filesWithSecrets, workspaceOf } from "../../playground/state/workspace.js";

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();
const linkTo = (json: string) => `#v1=${deflateSync(json).toString("base64url")}`;
const holding = (text: string) => workspaceOf({ files: [{ role: "manifests", name: "a.yaml", text }] });

test("a link of format 1 opens whole", async () => {
  expect(await readFragment(sample("link-v1.txt"))).toMatchObject(JSON.parse(sample("link-v1.json")));
});

test("a link keeps any text", async () => {
  const workspace = holding("a: é 😀 \ud800\r\n\0 </script>");
  expect(await readFragment(await fragmentOf(workspace))).toEqual(workspace);
});

test.each([
  ["#section", "damaged"],
  [sample("link-v1.txt").slice(0, -8), "damaged"],
  [linkTo("not JSON"), "damaged"],
  ["#v2=abc", "needs a later release"],
  [linkTo("null"), "does not hold"],
  [linkTo('{"files":[{"role":"other"}]}'), "does not hold"],
  [linkTo('{"files":[],"surge":1e9}'), "does not hold"],
  [linkTo('{"files":[],"user":{}}'), "does not hold"],
  [linkTo(" ".repeat(15e6)), "at most 2 MB"],
])("broken link %# says why", async (fragment, message) => {
  await expect(readFragment(fragment)).rejects.toThrow(message);
});

test("files whose paths lead to one place get names of their own", () => {
  const files = ["a.yaml", "./a.yaml", "../a.yaml", "-"].map((name) => ({ role: "manifests", name }));
  const names = workspaceOf({ files }).files.map(({ name }) => name);
  expect(names).toEqual(["a.yaml", "./a-2.yaml", "../a-3.yaml", "--4", "policies.yaml", "previous.yaml"]);
});

test.each([
  ["kind: Secret", true],
  ['{"items":[{"kind":"Secret"}]}', true],
  ["kind: # the password\n  Secret\ndata: [", true],
  ["kind: SecretStore", false],
  ["kind: ConfigMap", false],
])("whether %j has a Secret", (text, has) => {
  expect(filesWithSecrets(holding(text))).toEqual(has ? ["a.yaml"] : []);
});
