import type { Host } from "./host.js";
import { ReadLog } from "./read-log.js";

/** How the user would hand rendered manifests to the command that is running, for the advice in notes. */
export interface Advice {
  /** Such as `kadmit check -`. */
  readonly piped: string;
  readonly kustomized: string;
}

/** One run's reading of its sources. */
export interface Reading {
  readonly host: Host;
  readonly log: ReadLog;
  readonly advice: Advice;
}

export function adviceFor(command: "check" | "drain" | "lint" | "migrate"): Advice {
  return {
    piped: `kadmit ${command}${command === "drain" ? " -f" : ""} -`,
    kustomized: `kadmit ${command} -k`,
  };
}

export function startReading(host: Host, command: "check" | "drain" | "lint" | "migrate" = "check"): Reading {
  return { host, log: new ReadLog(), advice: adviceFor(command) };
}

/** The same reading with a log of its own. */
export function aside(reading: Reading): Reading {
  return { ...reading, log: new ReadLog() };
}
