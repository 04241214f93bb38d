// What counts as the same answer as the API server's. Each function describes the first difference, if there is one.
import { isDeepStrictEqual } from "node:util";
import { getKey, isObject, stringifyJson } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { AdmissionResult } from "../../src/api/result.js";
import { type Answer, withoutVolatileFields } from "./case.js";

function contrast(what: string, server: unknown, kadmit: unknown): string {
  return `${what}: server ${stringifyJson(server)}, kadmit ${stringifyJson(kadmit)}`;
}

export function valueDifference(path: string, server: unknown, kadmit: unknown): string | undefined {
  if (isDeepStrictEqual(server, kadmit)) return undefined;
  if (isObject(server) && isObject(kadmit)) {
    return [...new Set([...Object.keys(server), ...Object.keys(kadmit)])]
      .map((key) => valueDifference(`${path}.${key}`, getKey(server, key), getKey(kadmit, key)))
      .find(Boolean);
  }
  if (Array.isArray(server) && Array.isArray(kadmit) && server.length === kadmit.length) {
    return server.map((item, i) => valueDifference(`${path}[${i}]`, item, kadmit[i])).find(Boolean);
  }
  return contrast(path, server, kadmit);
}

/** An admitted object without its status and what a cluster allocates. */
export function comparableObject(object: Manifest | undefined): Manifest | undefined {
  if (object === undefined) return undefined;
  const { status, ...rest } = withoutVolatileFields(object);
  const { spec } = rest;
  if (rest.kind === "Service" && isObject(spec)) {
    if (spec.clusterIP !== "None") for (const key of ["clusterIP", "clusterIPs"]) delete spec[key];
    delete spec.healthCheckNodePort;
    for (const port of Array.isArray(spec.ports) ? spec.ports : []) if (isObject(port)) delete port.nodePort;
  }
  return rest;
}

const FROM_A_PLUGIN = /^\S+( "[^"]*")? is forbidden: /;
const FROM_A_MUTATING_POLICY = /^policy '.*? denied request: /;
const GO_VALUE_DUMP = /&?\w+\.value\w+\{|map\[|interface ?\{|0x[0-9a-f]{8}/;
const FIELD_MENTIONS = [
  /(?:is invalid: \[?|, )([a-zA-Z][\w.[\]/-]*): (?:(?:Invalid|Required|Unsupported|Duplicate) value|Forbidden|Too long|Too many|Not found|Internal error)/g,
  /unknown field "([^"]+)"/g,
  /Go struct field \S*\.(\w+) of type/g,
];

function sameMessage(server: string, kadmit: string): boolean {
  if (server.includes("PodSecurityPolicy: unable to")) {
    // The errors of several policies come in no fixed order.
    const words = (message: string) => message.split(/[\s,[\]]+/).sort();
    return isDeepStrictEqual(words(server), words(kadmit));
  }
  if (FROM_A_MUTATING_POLICY.test(server)) {
    const dump = server.search(GO_VALUE_DUMP);
    return dump < 0 ? kadmit === server : kadmit.startsWith(server.slice(0, dump));
  }
  if (FROM_A_PLUGIN.test(server)) return kadmit === server;
  const fields = FIELD_MENTIONS.flatMap((pattern) => Array.from(server.matchAll(pattern), (match) => match[1] ?? ""));
  return kadmit !== "" && fields.every((field) => kadmit.includes(field));
}

/**
 * The verdict, code, reason, warnings and admitted object must be equal. An admission refusal must match word for
 * word, up to any dump of a Go value. A decoding or validation error must name the same fields, in any words.
 */
export function answerDifference(answer: Answer, result: AdmissionResult): string | undefined {
  if (answer.allowed !== result.allowed) {
    return contrast("verdict", answer.message ?? "allowed", result.message ?? "allowed");
  }
  if (answer.unstable) return undefined;
  return (
    valueDifference("warnings", answer.warnings, result.warnings.toSorted()) ??
    (answer.allowed ? objectDifference(answer, result) : refusalDifference(answer, result))
  );
}

function objectDifference(answer: Answer, result: AdmissionResult): string | undefined {
  return answer.object && valueDifference("object", comparableObject(answer.object), comparableObject(result.object));
}

function refusalDifference(answer: Answer, result: AdmissionResult): string | undefined {
  return (
    valueDifference("code", answer.code, result.code) ??
    (sameMessage(answer.message ?? "", result.message ?? "")
      ? answer.reason && valueDifference("reason", answer.reason, result.reason)
      : contrast("message", answer.message, result.message))
  );
}
