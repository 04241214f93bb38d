import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { KubeconfigError, loadConnection, NoKubeconfigError } from "../../src/live/kubeconfig.js";

const folder = mkdtempSync(join(tmpdir(), "kadmit-kubeconfig-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

const text = (name: string) => `
current-context: ${name}
contexts: [{ name: ${name}, context: { cluster: ${name}, user: me, namespace: shop } }]
clusters: [{ name: ${name}, cluster: { server: "https://${name}.invalid" } }]
users: [{ name: me, user: { token: ${name}-token } }]
`;

function file(name: string, content = text(name)): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a kubeconfig is a path or its own text", async () => {
  for (const kubeconfig of [file("dev"), text("dev")]) {
    const connection = await loadConnection({ kubeconfig });
    expect(connection).toMatchObject({ server: "https://dev.invalid", context: "dev", namespace: "shop" });
    expect((await connection.requestOptions()).headers).toEqual({ Authorization: "Bearer dev-token" });
  }
});

test("among the files of KUBECONFIG the first wins and missing ones are skipped, as in kubectl", async () => {
  vi.stubEnv("KUBECONFIG", [join(folder, "gone"), file("empty", ""), file("dev"), file("prod")].join(delimiter));
  expect((await loadConnection()).server).toBe("https://dev.invalid");
  expect((await loadConnection({ context: "prod" })).server).toBe("https://prod.invalid");
});

test("with no kubeconfig there is no fallback", async () => {
  vi.stubEnv("KUBECONFIG", "");
  vi.stubEnv("HOME", folder);
  await expect(loadConnection()).rejects.toThrow(NoKubeconfigError);
});

test.each([
  [{ kubeconfig: "nowhere.yaml" }, "no kubeconfig found at nowhere.yaml"],
  [{ kubeconfig: text("dev"), context: "prod" }, 'the kubeconfig has no context "prod"; it has dev'],
  [
    { kubeconfig: text("dev").replace("current-context: dev", "") },
    "the kubeconfig has no current context, and none was chosen; it has dev",
  ],
  [
    { kubeconfig: text("dev").replace("cluster: dev", "cluster: other") },
    'the kubeconfig gives no server URL for the cluster "other"',
  ],
])("a bad choice is named: %#", async (choice, message) => {
  await expect(loadConnection(choice)).rejects.toEqual(new KubeconfigError(message));
});

test("a broken kubeconfig is not quoted", async () => {
  const error = await loadConnection({ kubeconfig: `${text("dev")} ]` }).catch(String);
  expect(error).toContain("cannot read the kubeconfig");
  expect(error).not.toContain("dev-token");
});
