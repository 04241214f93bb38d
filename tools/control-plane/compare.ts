// What counts as the same answer as the API server's. Each function describes the first difference, if there is one.
import { isDeepStrictEqual } from "node:util";
import { getKey, isObject, stringifyJson } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { AdmissionResult } from "../../src/api/result.js";
import { type Answer, withoutVolatileFields } from "./case.js";
import { messageDifference } from "./messages.js";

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

/** The verdict, code, reason, warnings and admitted object must be equal. messages.ts has the rules for messages. */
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
  if (answer.code !== result.code) {
    return contrast(`code ${answer.code} became ${result.code}`, answer.message, result.message);
  }
  const how = messageDifference(answer.message ?? "", result.message ?? "");
  if (how) return contrast(`message (${how})`, answer.message, result.message);
  return answer.reason ? valueDifference("reason", answer.reason, result.reason) : undefined;
}
