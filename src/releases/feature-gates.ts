// The API server's --feature-gates: its syntax, and what it does to a release's defaults.
import { closest } from "../api/suggest.js";
import { UsageError } from "../api/usage-error.js";
import type { GateState } from "./row.js";

/** The gates that a cluster sets, by name: `{ ImageVolume: true }`. */
export type FeatureGates = Readonly<Record<string, boolean>>;

/** Every gate that a release has, or once had. */
export type GateTable = ReadonlyMap<string, { readonly state: GateState; readonly on: boolean }>;

const ON_BY_DEFAULT: readonly GateState[] = ["beta", "on", "locked-on"];
const GROUP_OF: Partial<Record<GateState, string>> = { alpha: "AllAlpha", "beta-off": "AllBeta", beta: "AllBeta" };

/** `changes` are those of each release up to the one wanted, oldest first. */
export function gateTable(changes: readonly Readonly<Record<string, GateState>>[]): GateTable {
  const table = new Map<string, { state: GateState; on: boolean }>();
  for (const [name, state] of changes.flatMap((gates) => Object.entries(gates))) {
    table.set(name, { state, on: state === "removed" ? table.get(name)?.on === true : ON_BY_DEFAULT.includes(state) });
  }
  return table;
}

/** Reads `ImageVolume=true,kube:EnvFiles=false`. Of two settings of one gate, the last counts. */
export function parseFeatureGates(text: string | FeatureGates): FeatureGates {
  if (typeof text !== "string") return text;
  const settings = text.split(",").filter((setting) => setting.trim() !== "");
  return Object.fromEntries(
    settings.map((setting) => {
      const [, name, value = ""] = /^\s*(?:kube:)?(\w+)\s*=\s*(\w+)\s*$/.exec(setting) ?? [];
      // The spellings of Go's strconv.ParseBool.
      const on = /^(1|t|T|true|True|TRUE)$/.test(value);
      if (name !== undefined && (on || /^(0|f|F|false|False|FALSE)$/.test(value))) return [name, on];
      throw new UsageError(`"${setting.trim()}" does not set a feature gate; write it like ImageVolume=true`);
    }),
  );
}

/** Why a server with these gates would not start with this setting, if it would not. */
export function settingFault(table: GateTable, name: string, on: boolean): string | undefined {
  if (typeof on !== "boolean") return `wants true or false for the feature gate ${name}`;
  if (name === "AllAlpha" || name === "AllBeta") return undefined;
  const gate = table.get(name);
  if (gate === undefined) {
    const guess = closest(name, [...table.keys()]);
    return `has no feature gate "${name}"${guess ? `; did you mean ${guess}?` : ""}`;
  }
  if (gate.state === "removed") return `no longer has the feature gate ${name}`;
  return gate.state.startsWith("locked") && on !== gate.on ? `locks the feature gate ${name} to ${gate.on}` : undefined;
}

/** The gates that the settings take away from their defaults. A gate's own setting wins over its group's. */
export function switchedGates(table: GateTable, settings: FeatureGates): Map<string, boolean> {
  const switched = new Map<string, boolean>();
  for (const [name, { state, on }] of table) {
    const wanted = settings[name] ?? settings[GROUP_OF[state] ?? ""] ?? on;
    if (wanted !== on && state !== "removed" && !state.startsWith("locked")) switched.set(name, wanted);
  }
  return switched;
}
