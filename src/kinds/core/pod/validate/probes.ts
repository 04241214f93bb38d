// Probes and lifecycle hooks.
import type { Container, HTTPGetAction, LifecycleHandler, PodSpec, Probe } from "../../../../api/generated/built-in.js";
import { complaints, nameRule } from "../../../../api/names.js";
import type { Field } from "../../../toolkit/field.js";
import { atMostOne } from "../../../toolkit/members.js";
import { portNumber, portNumberOrName } from "../../../toolkit/numbers.js";

export const HOOKS_AND_PROBES = ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] as const;

const ACTIONS = ["exec", "httpGet", "tcpSocket", "grpc", "sleep"] as const;
const COUNTS = [
  "initialDelaySeconds",
  "timeoutSeconds",
  "periodSeconds",
  "successThreshold",
  "failureThreshold",
] as const;
const HEADER_NAME = nameRule(
  "[-A-Za-z0-9]+",
  Infinity,
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  ["X-Header-Name"],
);

const upTo = (count: number, name: string): string[] => Array.from({ length: count }, (_, i) => `${name}${i + 1}`);
const LINUX_SIGNALS = [
  ..."ABRT ALRM BUS CHLD CLD CONT FPE HUP ILL INT IO IOT KILL PIPE POLL PROF PWR QUIT SEGV STKFLT".split(" "),
  ..."STOP SYS TERM TRAP TSTP TTIN TTOU URG USR1 USR2 VTALRM WINCH XCPU XFSZ RTMIN RTMAX".split(" "),
  ...upTo(15, "RTMIN+"),
  ...upTo(14, "RTMAX-"),
]
  .map((name) => `SIG${name}`)
  .sort();

export function hooksAndProbes(container: Field<Container>, spec: PodSpec): void {
  container.at("lifecycle").check((lifecycle) => {
    lifecycle.at("postStart").check(handler, spec);
    lifecycle.at("preStop").check(handler, spec);
    lifecycle.at("stopSignal").check(stopSignal, spec.os?.name);
  });
  for (const name of ["livenessProbe", "startupProbe"] as const) {
    container.at(name).check(probe, spec).at("successThreshold").between(1, 1, "must be 1");
  }
  const readiness = container.at("readinessProbe").check(probe, spec);
  readiness.at("terminationGracePeriodSeconds").invalidIfSet("must not be set for readinessProbes");
}

function probe(each: Field<Probe>, spec: PodSpec): void {
  handler(each, spec);
  for (const name of COUNTS) each.at(name).atLeast(0);
  each.at("terminationGracePeriodSeconds").atLeast(1, "must be greater than 0");
}

function handler(each: Field<LifecycleHandler & Pick<Probe, "grpc">>, spec: PodSpec): void {
  const action = atMostOne(each, ACTIONS, "may not specify more than 1 handler type");
  if (action === undefined) each.missing("must specify a handler type");
  else if (action === "exec") each.at(action).at("command").required();
  else if (action === "httpGet") each.at(action).check(httpGet);
  else if (action === "tcpSocket") each.at(action).at("port").or(0).check(portNumberOrName);
  else if (action === "grpc") each.at(action).at("port").check(portNumber);
  else
    each
      .at(action)
      .at("seconds")
      .renamed()
      .check(sleepSeconds, spec.terminationGracePeriodSeconds ?? 0);
}

function httpGet(action: Field<HTTPGetAction>): void {
  portNumberOrName(action.at("port").or(0));
  action.at("scheme").oneOf(["HTTP", "HTTPS"]);
  const headers = action.at("httpHeaders");
  headers.each((header) =>
    header
      .at("name")
      .shownAs(headers)
      .matches((name) => complaints(HEADER_NAME, name)),
  );
}

function sleepSeconds(seconds: Field<number>, gracePeriod: number): void {
  const zeroAllowed = seconds.release.has("PodLifecycleSleepActionAllowZero") || seconds.stored === 0;
  const least = zeroAllowed ? "non-negative" : "greater than 0";
  const detail = `must be ${least} and less than terminationGracePeriodSeconds (${gracePeriod})`;
  seconds.between(zeroAllowed ? 0 : 1, gracePeriod, detail);
}

function stopSignal(signal: Field<string>, os: string | undefined): void {
  if (os === undefined) signal.forbidden("may not be set for containers with empty `spec.os.name`");
  else if (os === "windows") signal.oneOf(["SIGKILL", "SIGTERM"]);
  else if (os === "linux") signal.oneOf(LINUX_SIGNALS);
}
