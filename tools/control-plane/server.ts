import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NEWEST_VERIFIED, parseRelease } from "../../src/releases/release.js";
import { type Client, createClient } from "./client.js";
import { type Daemon, startDaemon } from "./daemon.js";
import { etcdProgram, kubernetesProgram } from "./programs.js";
import { waitFor } from "./wait.js";

export interface ServerOptions {
  /** A release such as `1.34`; the newest verified one by default. */
  version?: string;
  /** Use the etcd of that server, as if it had been restarted with these options. */
  storageOf?: Server;
  /** More flags for kube-apiserver. */
  flags?: readonly string[];
  /** Turn on PodSecurityPolicy (1.24) and the mutating policy kinds (1.32 on). True by default. */
  policyFeatures?: boolean;
  /** Controllers of kube-controller-manager, such as `disruption`. Without any, it is not started. */
  controllers?: readonly string[];
  /** More flags for kube-controller-manager. */
  controllerFlags?: readonly string[];
}

/** A running control plane, and a client that is `admin` in `system:masters` there. */
export interface Server extends Client {
  /** Such as `1.34`. */
  kubeVersion: string;
  minor: number;
  controllers: readonly string[];
  url: string;
  etcdUrl: string;
  token: string;
  /** The path of the server's certificate. */
  caFile: string;
  /** The path of a kubeconfig for the admin. */
  kubeconfig: string;
  /** Ends every program that was started and removes their files. */
  stop(): Promise<void>;
}

function policyFeatureFlags(minor: number): string[] {
  if (minor === 24) return ["--enable-admission-plugins=PodSecurityPolicy"];
  if (minor < 32) return [];
  const versions = minor >= 34 ? ["v1alpha1", "v1beta1"] : ["v1alpha1"];
  const served = versions.map((version) => `admissionregistration.k8s.io/${version}=true`);
  return ["--feature-gates=MutatingAdmissionPolicy=true", `--runtime-config=${served.join(",")}`];
}

async function freePorts(count: number): Promise<number[]> {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(listeners.map((listener) => once(listener, "listening")));
  const ports = listeners.map((listener) => (listener.address() as AddressInfo).port);
  await Promise.all(listeners.map((listener) => once(listener.close(), "close")));
  return ports;
}

function etcdFlags(folder: string, clientUrl: string, peerUrl: string): string[] {
  return [
    `--data-dir=${join(folder, "etcd")}`,
    "--unsafe-no-fsync",
    "--heartbeat-interval=20",
    "--election-timeout=100",
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
  ];
}

/** Writes the files that identify the admin and sign service account tokens, and returns the flags that name them. */
async function identityFlags(folder: string, token: string): Promise<string[]> {
  const [keyFile, tokenFile] = [join(folder, "service-account.key"), join(folder, "tokens.csv")];
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  await writeFile(keyFile, privateKey.export({ type: "sec1", format: "pem" }));
  await writeFile(tokenFile, `${token},admin,admin,system:masters\n`);
  return [
    `--cert-dir=${folder}`,
    `--token-auth-file=${tokenFile}`,
    `--service-account-key-file=${keyFile}`,
    `--service-account-signing-key-file=${keyFile}`,
    "--service-account-issuer=https://kubernetes.default.svc",
  ];
}

function kubeconfigText(server: string, caFile: string, token: string): string {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "test", cluster: { server, "certificate-authority": caFile } }],
    users: [{ name: "admin", user: { token } }],
    contexts: [{ name: "test", context: { cluster: "test", user: "admin" } }],
    "current-context": "test",
  });
}

const API_SERVER_FLAGS = [
  "--bind-address=127.0.0.1",
  "--advertise-address=127.0.0.1",
  "--endpoint-reconciler-type=none",
  "--authorization-mode=RBAC",
  "--allow-privileged",
  "--service-cluster-ip-range=10.96.0.0/16",
];
const CONTROLLER_FLAGS = ["--leader-elect=false", "--secure-port=0", "--kube-api-qps=500", "--kube-api-burst=1000"];

async function launch(options: ServerOptions): Promise<Server> {
  const { version = `1.${NEWEST_VERIFIED.minor}`, flags = [], controllers = [], controllerFlags = [] } = options;
  const { minor } = parseRelease(version);
  const [etcd, apiServer] = [await etcdProgram(), await kubernetesProgram("kube-apiserver", version)];
  const folder = await mkdtemp(join(tmpdir(), "kadmit-control-plane-"));
  const [etcdPort, peerPort, port] = await freePorts(3);
  const [etcdUrl, url] = [options.storageOf?.etcdUrl ?? `http://127.0.0.1:${etcdPort}`, `https://127.0.0.1:${port}`];
  const [caFile, kubeconfig] = [join(folder, "apiserver.crt"), join(folder, "kubeconfig")];
  const token = randomUUID();
  const daemons: Daemon[] = [];
  let client: ReturnType<typeof createClient> | undefined;

  async function stop(): Promise<void> {
    client?.close();
    await Promise.all(daemons.map((daemon) => daemon.stop()));
    await rm(folder, { recursive: true, force: true });
  }

  async function readyClient(): Promise<Client | undefined> {
    for (const daemon of daemons) daemon.assertRunning();
    client?.close();
    try {
      client = createClient(url, token, await readFile(caFile));
      // On some releases the default namespace comes a moment after the server calls itself ready.
      await client.demand("GET", "/readyz");
      await client.demand("GET", "/api/v1/namespaces/default");
      return client;
    } catch {
      // The server has yet to write its certificate, to listen, or to finish starting.
      return undefined;
    }
  }

  try {
    await writeFile(kubeconfig, kubeconfigText(url, caFile, token));
    if (!options.storageOf)
      daemons.push(startDaemon(etcd, etcdFlags(folder, etcdUrl, `http://127.0.0.1:${peerPort}`), folder));
    const serverFlags = [
      `--etcd-servers=${etcdUrl}`,
      `--secure-port=${port}`,
      ...API_SERVER_FLAGS,
      ...(await identityFlags(folder, token)),
      ...(options.policyFeatures === false ? [] : policyFeatureFlags(minor)),
      ...flags,
    ];
    daemons.push(startDaemon(apiServer, serverFlags, folder));
    const ready = await waitFor("kube-apiserver to be ready", readyClient, { seconds: 180, everyMs: 150 });
    await ready.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default" } });
    if (controllers.length > 0) {
      const chosen = [`--kubeconfig=${kubeconfig}`, `--controllers=${controllers.join(",")}`];
      const manager = await kubernetesProgram("kube-controller-manager", version);
      daemons.push(startDaemon(manager, [...chosen, ...CONTROLLER_FLAGS, ...controllerFlags], folder));
    }
    return { ...ready, kubeVersion: `1.${minor}`, minor, controllers, url, etcdUrl, token, caFile, kubeconfig, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Starts etcd and kube-apiserver on loopback. The namespace `default` has its ServiceAccount. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  try {
    return await launch(options);
  } catch (error) {
    // Another program can take a port between our finding it free and the server's listening on it.
    if (String(error).includes("address already in use")) return launch(options);
    throw error;
  }
}
