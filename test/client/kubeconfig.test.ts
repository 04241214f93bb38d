import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { createClient } from "../../src/live/client.js";
import { KubeconfigError, NoKubeconfigError } from "../../src/live/errors.js";
import { loadConnection } from "../../src/live/kubeconfig.js";
import { proxyFor } from "../../src/live/transport/proxy.js";
import { folderWith } from "../cli/kadmit.js";
import { CASES, EXEC, type KubeconfigCase, oidcUser, plugin, stage } from "./kubeconfig-cases.js";
import { certificates, httpProxy } from "./mocks.js";

const folder = mkdtempSync(join(tmpdir(), "kadmit-kubeconfig-"));
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => void vi.stubEnv("KUBERNETES_SERVICE_HOST", ""));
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
    expect((await connection.authenticate()).options.headers).toMatchObject({ authorization: "Bearer dev-token" });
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
  expect(error).toContain("cannot read the kubeconfig, line 6");
  expect(error).not.toContain("dev-token");
});

async function use(setUp: KubeconfigCase["setUp"], plain = false) {
  const staged = await stage({ setUp, plain });
  for (const [name, value] of Object.entries(staged.env)) vi.stubEnv(name, value);
  const client = createClient(await loadConnection());
  return { ...staged, ask: () => client.send({ method: "GET", path: "/version" }) };
}

test.each(CASES)("$name", async ({ setUp, plain, sees }) => {
  const { ask, seen, server } = await use(setUp, plain);
  for (let i = 0; i < 2; i++) await ask();
  expect(seen).toEqual([1, 2].map(() => ({ url: "/version", ...sees })));
  expect(server.sockets).toHaveLength(1);
});

test.each([
  ["token-file", { "token-file": "token" }],
  ["a provider's token file", { "auth-provider": { name: "tokenFile", config: { tokenFile: "token" } } }],
  ["a plugin with no version", { exec: { command: EXEC.command } }],
  ["azure", { "auth-provider": { name: "azure", config: { "access-token": "abc", "expires-on": "4000000000" } } }],
  ["gcp", { "auth-provider": { name: "gcp", config: { "cmd-path": EXEC.command, "token-key": "{.status.token}" } } }],
])("what only other clients take: %s", async (_, user) => {
  const { ask, seen } = await use(() => ({ user, files: { token: "abc", ...plugin('{"token":"abc"}') } }));
  await ask();
  expect(seen).toMatchObject([{ authorization: "Bearer abc" }]);
});

const COUNT = 'echo >>"$0.runs"; runs=$(grep -c "" "$0.runs")';

test.each([
  ["with no expiry runs once", '{"token":"t$runs"}', ["t1", "t1"]],
  [
    "whose token has expired runs again",
    '{"token":"t$runs","expirationTimestamp":"2001-01-01T00:00:00Z"}',
    ["t1", "t2"],
  ],
  [
    "whose token is refused runs again",
    '{"token":"$([ $runs = 1 ] && echo refused || echo t$runs)"}',
    ["refused", "t2", "t2"],
  ],
])("a plugin %s", async (_, status, tokens) => {
  const { ask, seen } = await use(() => ({ user: { exec: EXEC }, files: plugin(status, COUNT) }));
  await ask();
  await ask();
  expect(seen).toMatchObject(tokens.map((token) => ({ authorization: `Bearer ${token}` })));
});

test("requests at once share one run of the plugin, and a few connections", async () => {
  const { ask, seen, server } = await use(() => ({ user: { exec: EXEC }, files: plugin('{"token":"t$runs"}', COUNT) }));
  await Promise.all(Array.from({ length: 40 }, ask));
  expect(seen).toEqual(Array(40).fill({ url: "/version", authorization: "Bearer t1" }));
  expect(server.sockets.length).toBeLessThanOrEqual(4);
});

test("a rotated refresh token is saved, and nothing else changes", async () => {
  const user = await oidcUser();
  const { ask, env } = await use(() => ({ user, write: (usual) => [`# first of all\n${usual}`] }));
  const saved = () => readFileSync(env.KUBECONFIG ?? "", "utf8").replace(/"id-token":"[^"]+"/, "");
  const before = saved();
  await ask();
  expect(saved()).toBe(before.replace('"first"', '"second"'));
});

test.each([
  [{ user: { exec: { ...EXEC, installHint: "brew install login" } } }, /bin\/login was not found\nbrew install login/],
  [{ user: { exec: EXEC }, files: plugin("{}", "exit 3") }, 'config-0: the user "test": '],
  [{ user: { exec: EXEC }, files: plugin("{}", "exit 3") }, "bin/login failed with exit code 3"],
  [{ user: { exec: EXEC }, files: plugin("{}") }, "gave neither a token nor a certificate"],
  [{ user: { exec: { ...EXEC, interactiveMode: "Always" } } }, "needs a terminal"],
  [{ user: { tokenFile: "nowhere" } }, "cannot read its tokenFile: ENOENT"],
  [{ user: { token: "refused" } }, "answered GET /version with 401"],
  [{ user: { token: ["a"] } }, "token must be a string"],
  [{ user: { "as-groups": ["a"] } }, "need a user in `as`"],
  [{ cluster: { "certificate-authority-data": "bm90" } }, "certificate-authority-data holds no PEM block"],
  [{ cluster: { "certificate-authority-data": undefined } }, "NODE_EXTRA_CA_CERTS"],
  [{ cluster: { "tls-server-name": "other.invalid" } }, "other.invalid"],
  [{ cluster: { "proxy-url": "ftp://127.0.0.1" } }, "proxy-url is not an http, https or socks5 URL"],
])("a fault is named: %#", async (setting, message) => {
  await expect((await use(() => setting)).ask()).rejects.toThrow(message);
});

test("behind a proxy the server's name is still checked, and the proxy's refusal is shown", async () => {
  const through = async (port: number, login: string) => {
    const proxy = await httpProxy({ login });
    return { cluster: { server: `https://0.0.0.0:${port}`, "proxy-url": `http://127.0.0.1:${proxy.port}` } };
  };
  await expect((await use((port) => through(port, ""))).ask()).rejects.toThrow("does not match certificate");
  await expect((await use((port) => through(port, "me:pw"))).ask()).rejects.toThrow("with 407");
});

test.each([
  ["https://a.example.com", "example.com", false],
  ["https://example.com", "EXAMPLE.com:443", false],
  ["https://example.com", ".example.com,*.example.com,ample.com,example.com:80,,", true],
  ["https://a.example.com", "*.example.com", false],
  ["https://[fd00::1]", "fd00::/8", false],
  ["https://[fd00::1]:6443", "[fd00::1]:6443", false],
  ["https://[::1]", "", false],
  ["https://10.1.2.3", "10.0.0.0/16,10.0.0.0/99", true],
])("%s with NO_PROXY=%s", (url, NO_PROXY, isProxied) => {
  expect(proxyFor(new URL(url), undefined, { HTTPS_PROXY: "proxy.invalid", NO_PROXY }) !== undefined).toBe(isProxied);
});

test("in a Pod with no kubeconfig it is the Pod's ServiceAccount, and a kubeconfig wins over that", async () => {
  const { server, seen, env } = await use(() => ({}));
  const mounted = folderWith({ token: "of-the-pod", "ca.crt": certificates().root.cert, namespace: "ci\n" });
  vi.stubEnv("KUBERNETES_SERVICE_HOST", "127.0.0.1");
  vi.stubEnv("KUBERNETES_SERVICE_PORT", String(server.port));
  vi.stubEnv("POD_NAMESPACE", "");
  vi.stubEnv("KUBECONFIG", join(mounted, "none"));
  const connection = await loadConnection({}, mounted);
  await createClient(connection).send({ method: "GET", path: "/version" });
  expect([connection.namespace, seen]).toMatchObject(["ci", [{ authorization: "Bearer of-the-pod" }]]);

  const onlyNamespace = "current-context: a\ncontexts: [{ name: a, context: { namespace: shop } }]";
  expect(await loadConnection({ kubeconfig: onlyNamespace }, mounted)).toMatchObject({
    context: "in-cluster",
    namespace: "shop",
  });
  expect((await loadConnection({ kubeconfig: env.KUBECONFIG }, mounted)).context).toBe("test");
  await expect(loadConnection({ context: "prod" }, mounted)).rejects.toThrow(KubeconfigError);
});
