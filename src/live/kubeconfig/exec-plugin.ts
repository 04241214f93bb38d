import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { isatty } from "node:tty";
import { type Json, type JsonObject, stringifyJson, valueAt } from "../../api/json.js";
import { parseJson } from "../../manifest/parse.js";
import { bearer, type Credentials } from "./credentials.js";
import type { Section } from "./section.js";

const GROUP = "client.authentication.k8s.io";

interface Invocation {
  /** The field that names the program. */
  readonly key: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly interactive?: boolean;
}

export async function runExecPlugin(plugin: Section, cluster: Section): Promise<Credentials> {
  const mode = plugin.text("interactiveMode");
  const interactive = mode !== "Never" && isatty(0);
  if (mode === "Always" && !interactive) throw plugin.fault("its exec plugin needs a terminal on standard input");
  const request = {
    kind: "ExecCredential",
    apiVersion: plugin.text("apiVersion") ?? `${GROUP}/v1beta1`,
    spec: { cluster: plugin.flag("provideClusterInfo") ? clusterInfo(cluster) : undefined, interactive },
  };
  const env = {
    ...Object.fromEntries(plugin.children("env").map((each) => [each.text("name"), each.text("value") ?? ""])),
    KUBERNETES_EXEC_INFO: stringifyJson(request),
  };
  const output = await outputOf(plugin, { key: "command", args: plugin.texts("args"), env, interactive });

  const [token, cert, key, expiry] = ["token", "clientCertificateData", "clientKeyData", "expirationTimestamp"].map(
    (field) => String(valueAt(output, "status", field) ?? "") || undefined,
  );
  if (!token && !cert) throw plugin.fault(`${plugin.text("command")} gave neither a token nor a certificate`);
  if (!cert !== !key) throw plugin.fault(`${plugin.text("command")} gave only one of a certificate and its key`);
  return { authorization: token && bearer(token), cert, key, expiresAt: expiry ? Date.parse(expiry) : undefined };
}

function clusterInfo(cluster: Section): JsonObject {
  const authority = cluster.pem("certificate-authority");
  const extension = cluster.children("extensions").find((each) => each.text("name") === `${GROUP}/exec`);
  return {
    server: cluster.text("server"),
    "tls-server-name": cluster.text("tls-server-name"),
    "insecure-skip-tls-verify": cluster.flag("insecure-skip-tls-verify") || undefined,
    "certificate-authority-data": authority && Buffer.from(authority).toString("base64"),
    "proxy-url": cluster.text("proxy-url"),
    "disable-compression": cluster.flag("disable-compression") || undefined,
    config: extension?.value("extension") ?? null,
  };
}

/** Runs a program that a kubeconfig names. Its prompts and errors go straight to the user; its output is never shown. */
export async function outputOf(section: Section, { key, args, env, interactive }: Invocation): Promise<Json> {
  const written = section.text(key);
  if (!written) throw section.fault(`its plugin has no ${key}`);
  // A bare name is looked up on PATH.
  const command = (/[/\\]/.test(written) && section.path(key)) || written;
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: [interactive ? "inherit" : "ignore", "pipe", "inherit"],
  });
  const [output] = await Promise.all([text(child.stdout), once(child, "close")]).catch(
    (cause: NodeJS.ErrnoException) => {
      if (cause.code !== "ENOENT") throw section.fault(`cannot run ${command}: ${cause.message}`, cause);
      const hint = section.text("installHint")?.trim();
      throw section.fault(`its plugin ${command} was not found${hint ? `\n${hint}` : ""}`, cause);
    },
  );
  if (child.exitCode !== 0)
    throw section.fault(`${command} failed with ${child.signalCode ?? `exit code ${child.exitCode}`}`);
  const reading = parseJson(output, false);
  if ("problem" in reading) throw section.fault(`what ${command} printed is not JSON`);
  return reading.value;
}
