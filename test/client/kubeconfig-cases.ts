// Kubeconfigs, each with what a server sees of a client that uses it. A live test holds kubectl to the same table.
import type { IncomingMessage, ServerResponse } from "node:http";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import type { TLSSocket } from "node:tls";
import { folderWith } from "../cli/kadmit.js";
import { certificates, httpProxy, httpServer, httpsServer, kubeconfigOf, type Listener, socksProxy } from "./mocks.js";

interface Setting {
  readonly cluster?: object;
  readonly user?: object;
  readonly files?: Record<string, string>;
  readonly env?: Record<string, string>;
  /** The kubeconfig's files, given the text of the usual one. */
  readonly write?: (usual: string) => (string | Uint8Array)[];
  readonly proxy?: Listener;
}

export interface KubeconfigCase {
  readonly name: string;
  readonly plain?: boolean;
  readonly setUp: (port: number) => Setting | Promise<Setting>;
  /** Beside the usual path and no proxy. */
  readonly sees: Record<string, unknown>;
}

const base64 = (value: string) => Buffer.from(value).toString("base64");
const TOKEN = { authorization: "Bearer abc" };
const PROXIED = { ...TOKEN, proxied: true };

/** Go sends no loopback address to the environment's proxy. This one reaches loopback without being it. */
const unspecified = (port: number) => ({
  server: `https://0.0.0.0:${port}`,
  "tls-server-name": "kubernetes.default.svc",
});

function viaProxy(name: string, start: () => Promise<Listener>, url: string, variable?: string): KubeconfigCase {
  async function setUp(port: number): Promise<Setting> {
    const proxy = await start();
    const address = `${url}127.0.0.1:${proxy.port}`;
    return variable
      ? { proxy, cluster: unspecified(port), env: { [variable]: address } }
      : { proxy, cluster: { "proxy-url": address } };
  }
  return { name, setUp, sees: PROXIED };
}

function exempt(noProxy: (port: number) => string, sees: KubeconfigCase["sees"]): KubeconfigCase {
  async function setUp(port: number): Promise<Setting> {
    const proxy = await httpProxy();
    return {
      proxy,
      cluster: unspecified(port),
      env: { HTTPS_PROXY: `127.0.0.1:${proxy.port}`, no_proxy: noProxy(port) },
    };
  }
  return { name: `NO_PROXY of ${noProxy(443)}`, setUp, sees };
}

export const EXEC = { apiVersion: "client.authentication.k8s.io/v1", command: "./bin/login", interactiveMode: "Never" };

/** A plugin that prints this status, which is shell text in double quotes. */
export function plugin(status: string, before = ""): Record<string, string> {
  const credential = `{"apiVersion":"${EXEC.apiVersion}","kind":"ExecCredential","status":${status}}`;
  return { "bin/login": `#!/bin/sh\n${before}\ncat <<END\n${credential}\nEND\n` };
}

export function jwt(exp: number): string {
  return ["{}", JSON.stringify({ exp }), "signature"].map((part) => Buffer.from(part).toString("base64url")).join(".");
}

const FRESH = jwt(4e9);

/** An issuer that wants the client's secret in the form, and rotates refresh tokens. */
export async function oidcUser(): Promise<object> {
  const { port }: Listener = await httpsServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const granted = form.get("refresh_token") === "first" && form.get("client_secret") === "s3";
    const answer = granted
      ? { access_token: "x", id_token: FRESH, refresh_token: "second" }
      : { error: "invalid_grant" };
    const isForMetadata = request.url === "/.well-known/openid-configuration";
    response.writeHead(granted || isForMetadata ? 200 : 400, { "content-type": "application/json" });
    response.end(JSON.stringify(isForMetadata ? { token_endpoint: `https://127.0.0.1:${port}/token` } : answer));
  });
  const config = {
    "idp-issuer-url": `https://127.0.0.1:${port}`,
    "idp-certificate-authority-data": base64(certificates().root.cert),
    "client-id": "kube",
    "client-secret": "s3",
    "id-token": jwt(1),
    "refresh-token": "first",
  };
  return { "auth-provider": { name: "oidc", config } };
}

const asIs = (name: string, setting: Setting, sees: KubeconfigCase["sees"] = TOKEN) => ({
  name,
  setUp: () => setting,
  sees,
});

export const CASES: readonly KubeconfigCase[] = [
  asIs("a token", {}),
  asIs("a password", { user: { username: "me", password: "pw" } }, { authorization: `Basic ${base64("me:pw")}` }),
  asIs("a token file beside the kubeconfig", { user: { tokenFile: "token" }, files: { token: "abc\n" } }),
  asIs("a token file wins over a token", { user: { token: "old", tokenFile: "token" }, files: { token: "abc" } }),
  asIs("a token stands in for its missing file", { user: { token: "abc", tokenFile: "nowhere" } }),
  {
    name: "a token file by its whole path",
    setUp: () => ({ user: { tokenFile: join(folderWith({ token: "abc" }), "token") } }),
    sees: TOKEN,
  },
  asIs(
    "impersonation",
    {
      user: {
        token: "abc",
        as: "zoë",
        "as-uid": "7",
        "as-groups": ["a", "b"],
        "as-user-extra": { "x.io/k": ["1", "2"] },
      },
    },
    {
      ...TOKEN,
      "impersonate-user": Buffer.from("zoë").toString("latin1"),
      "impersonate-uid": "7",
      "impersonate-group": "a|b",
      "impersonate-extra-x.io%2fk": "1|2",
    },
  ),
  {
    name: "certificates as files",
    setUp: () => ({
      cluster: { "certificate-authority-data": undefined, "certificate-authority": "tls/ca" },
      user: { "client-certificate": "tls/cert", "client-key": "./tls/key" },
      files: {
        "tls/ca": certificates().root.cert,
        "tls/cert": certificates().client.cert,
        "tls/key": certificates().client.key,
      },
    }),
    sees: { certificate: "alice" },
  },
  {
    name: "an inline certificate with a token, through a proxy",
    async setUp() {
      const [{ cert, key }, proxy] = [certificates().client, await httpProxy()];
      const user = { token: "abc", "client-certificate-data": base64(cert), "client-key-data": base64(key) };
      return { proxy, user, cluster: { "proxy-url": `http://127.0.0.1:${proxy.port}` } };
    },
    sees: { ...PROXIED, certificate: "alice" },
  },
  {
    name: "an authority that is no root",
    setUp: () => ({ cluster: { "certificate-authority-data": base64(certificates().issuer.cert) } }),
    sees: TOKEN,
  },
  asIs("no verification", { cluster: { "certificate-authority-data": undefined, "insecure-skip-tls-verify": true } }),
  { name: "a server name", setUp: (port) => ({ cluster: unspecified(port) }), sees: TOKEN },
  {
    name: "an address as the server name",
    setUp: (port) => ({ cluster: { ...unspecified(port), "tls-server-name": "10.96.0.1" } }),
    sees: TOKEN,
  },
  {
    name: "a server with a path",
    setUp: (port) => ({ cluster: { server: `https://127.0.0.1:${port}/k8s/c-1/` } }),
    sees: { ...TOKEN, url: "/k8s/c-1/version" },
  },
  {
    ...asIs("plain HTTP gets no token", { user: { token: "abc", as: "me" } }, { "impersonate-user": "me" }),
    plain: true,
  },
  {
    name: "a server with no scheme",
    plain: true,
    setUp: (port) => ({ cluster: { server: `127.0.0.1:${port}` } }),
    sees: {},
  },

  viaProxy("HTTPS_PROXY", httpProxy, "http://", "HTTPS_PROXY"),
  viaProxy("https_proxy with no scheme", httpProxy, "", "https_proxy"),
  viaProxy("HTTPS_PROXY with SOCKS", socksProxy, "socks5://", "HTTPS_PROXY"),
  { ...viaProxy("HTTP_PROXY is not for HTTPS", httpProxy, "http://", "HTTP_PROXY"), sees: TOKEN },
  viaProxy("a proxy-url with a login", () => httpProxy({ login: "me:p@ss" }), "http://me:p%40ss@"),
  viaProxy("a proxy-url with TLS", () => httpProxy({ secure: true }), "https://"),
  viaProxy("a proxy-url with SOCKS", socksProxy, "socks5://"),
  {
    name: "HTTP_PROXY",
    plain: true,
    async setUp(port) {
      const proxy = await httpProxy();
      return { proxy, cluster: { server: `http://0.0.0.0:${port}` }, env: { HTTP_PROXY: `127.0.0.1:${proxy.port}` } };
    },
    sees: { proxied: true },
  },
  {
    name: "loopback takes no proxy from the environment",
    setUp: () => httpProxy().then((proxy) => ({ proxy, env: { HTTPS_PROXY: `127.0.0.1:${proxy.port}` } })),
    sees: TOKEN,
  },
  exempt(() => "*", TOKEN),
  exempt(() => "a.invalid, 0.0.0.0/8", TOKEN),
  exempt((port) => `0.0.0.0:${port}`, TOKEN),
  exempt(() => "0.0.0.0:1,10.0.0.0/8,.0", PROXIED),

  asIs("a plugin beside the kubeconfig, with arguments and variables", {
    user: { exec: { ...EXEC, args: ["a"], env: [{ name: "REST", value: "bc" }] } },
    files: plugin('{"token":"$1$REST"}'),
  }),
  asIs("a token keeps a plugin from running", { user: { token: "abc", exec: EXEC } }),
  {
    name: "a plugin's certificate",
    setUp: () => ({
      user: { exec: EXEC },
      files: plugin(
        JSON.stringify({ clientCertificateData: certificates().client.cert, clientKeyData: certificates().client.key }),
      ),
    }),
    sees: { certificate: "alice" },
  },
  asIs(
    "KUBERNETES_EXEC_INFO",
    { user: { exec: EXEC }, files: plugin(`{"token":"$(echo "$KUBERNETES_EXEC_INFO" | tr -d '"')"}`) },
    { authorization: `Bearer {kind:ExecCredential,apiVersion:${EXEC.apiVersion},spec:{interactive:false}}` },
  ),
  asIs(
    "provideClusterInfo",
    {
      cluster: { extensions: [{ name: "client.authentication.k8s.io/exec", extension: { audience: "x" } }] },
      user: { exec: { ...EXEC, provideClusterInfo: true } },
      files: plugin(
        `{"token":"$(echo "$KUBERNETES_EXEC_INFO" | tr -d '"' | sed -E 's/.*spec://; s/:[0-9]+//; s/LS0t[^,]+/PEM/')"}`,
      ),
    },
    {
      authorization:
        "Bearer {cluster:{server:https://127.0.0.1,certificate-authority-data:PEM,config:{audience:x}},interactive:false}}",
    },
  ),
  asIs(
    "an OpenID token",
    {
      user: {
        "auth-provider": {
          name: "oidc",
          config: { "id-token": FRESH, "client-id": "k", "idp-issuer-url": "https://127.0.0.1:1" },
        },
      },
    },
    { authorization: `Bearer ${FRESH}` },
  ),
  {
    name: "an expired OpenID token",
    setUp: async () => ({ user: await oidcUser() }),
    sees: { authorization: `Bearer ${FRESH}` },
  },

  asIs("incomplete entries that are not in use", {
    write: (usual) => [
      usual
        .replace('"contexts":[', '$&{"name":"a","context":{"cluster":""}},{"name":"b"},')
        .replace('"clusters":[', '$&{"name":"a","cluster":{"server":""}},')
        .replace('"users":[', '$&{"name":"a","user":{"tokenFile":"nowhere","client-key":"nowhere"}},'),
    ],
  }),
  asIs("the first file to name something wins", {
    write: (usual) => [
      "",
      "users: [{ name: test, user: { token: abc } }]\nclusters: null",
      usual.replace("abc", "later"),
      "current-context: other",
    ],
  }),
  asIs("UTF-16, as PowerShell writes it", {
    write: (usual) => [Buffer.from(`\uFEFF# mine\r\n${usual}\r\n`, "utf16le")],
  }),
  asIs("a byte order mark, and a second document", {
    write: (usual) => [`\uFEFF# mine\n---\n${usual}\n---\nusers: []\n`],
  }),
];

export const NO_PROXIES: Readonly<Record<string, string>> = Object.fromEntries(
  ["http_proxy", "https_proxy", "no_proxy"].flatMap((name) => [name, name.toUpperCase()]).map((name) => [name, ""]),
);

export interface Staged {
  readonly folder: string;
  readonly env: Record<string, string>;
  readonly server: Listener;
  /** What the server saw of each request. */
  readonly seen: object[];
}

/** Starts a case's server, and writes its files. */
export async function stage({ plain, setUp }: Pick<KubeconfigCase, "plain" | "setUp">): Promise<Staged> {
  const seen: object[] = [];
  function answer({ url = "", headersDistinct, socket }: IncomingMessage, response: ServerResponse): void {
    const headers = Object.entries(headersDistinct).filter(([name]) => /^(authorization|impersonate-)/.test(name));
    seen.push({
      url: url.replace(/\?.*/, ""),
      ...Object.fromEntries(headers.map(([name, values]) => [name, values?.join("|")])),
      certificate: plain ? undefined : (socket as TLSSocket).getPeerCertificate().subject?.CN,
      proxied: proxy?.sockets.length ? true : undefined,
    });
    response.statusCode = headersDistinct.authorization?.[0] === "Bearer refused" ? 401 : 200;
    response.setHeader("content-type", "application/json").end('{"gitVersion":"v1.34.0"}');
  }
  const server = await (plain ? httpServer : httpsServer)(answer);
  const {
    cluster,
    user = { token: "abc" },
    files,
    env,
    write = (usual: string) => [usual],
    proxy,
  } = await setUp(server.port);
  const usual = {
    server: `${plain ? "http" : "https"}://127.0.0.1:${server.port}`,
    "certificate-authority-data": base64(certificates().root.cert),
  };
  const configs = write(JSON.stringify(kubeconfigOf({ ...usual, ...cluster }, user)));
  const folder = folderWith({ ...files, ...Object.fromEntries(configs.map((each, i) => [`config-${i}`, each])) });
  const KUBECONFIG = configs.map((_, i) => join(folder, `config-${i}`)).join(delimiter);
  return { folder, server, seen, env: { ...NO_PROXIES, ...env, KUBECONFIG } };
}
