import { type FieldError, invalid } from "../../api/field-error.js";
import type { Release } from "../../releases/release.js";

const LEVELS = ["privileged", "baseline", "restricted"] as const;
type Level = (typeof LEVELS)[number];
type Mode = "enforce" | "audit" | "warn";

/** One level of the Pod Security Standards, as of a minor version. */
export interface Standard {
  readonly level: Level;
  readonly version: number | "latest";
}

/** What a Namespace's `pod-security.kubernetes.io` labels ask for, and what is wrong with them. */
export type Modes = Record<Mode, Standard> & { errors: FieldError[] };

const PREFIX = "pod-security.kubernetes.io/";
const UNRESTRICTED: Standard = { level: "privileged", version: "latest" };
const INT64_MAX = 2n ** 63n - 1n;

export function modesOf(labels: Readonly<Record<string, string>> | undefined, release: Release): Modes {
  const errors: FieldError[] = [];
  if (!Object.keys(labels ?? {}).some((key) => key.startsWith(PREFIX)))
    return { enforce: UNRESTRICTED, audit: UNRESTRICTED, warn: UNRESTRICTED, errors };

  /** Undefined for a label that is not there. */
  function read<T>(name: string, parse: (text: string) => T | undefined, rule: string): T | "invalid" | undefined {
    const text = labels?.[PREFIX + name];
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value === undefined) errors.push(invalid(["metadata", "labels", { key: PREFIX + name }], text, rule));
    return value ?? "invalid";
  }
  const readMode = (mode: Mode) => ({
    level: read(mode, parseLevel, "must be one of privileged, baseline, restricted"),
    version: read(`${mode}-version`, parseVersion, 'must be "latest" or "v1.x"'),
  });
  const settle = (
    { level = "privileged", version = "latest" }: ReturnType<typeof readMode>,
    ifInvalid: Level,
  ): Standard => ({
    level: level === "invalid" ? ifInvalid : level,
    version: version === "invalid" ? "latest" : version,
  });

  const [enforce, audit, warn] = [readMode("enforce"), readMode("audit"), readMode("warn")];
  // Since 1.26, what is enforced is also warned of, so that a workload hears of it before its Pods do.
  if (release.has("pod-security-warns-of-enforced") && warn.level === undefined) {
    warn.level = enforce.level;
    warn.version ??= enforce.version;
  }
  return {
    enforce: settle(enforce, "restricted"),
    audit: settle(audit, "privileged"),
    warn: settle(warn, "privileged"),
    errors,
  };
}

function parseLevel(text: string): Level | undefined {
  return LEVELS.find((level) => level === text);
}

function parseVersion(text: string): Standard["version"] | undefined {
  if (text === "latest") return text;
  const digits = /^v1\.(0|[1-9]\d*)$/.exec(text)?.[1];
  return digits === undefined || BigInt(digits) > INT64_MAX ? undefined : Number(digits);
}

/** `restricted:v1.30`. */
export function formatStandard({ level, version }: Standard): string {
  return `${level}:${version === "latest" ? version : `v1.${version}`}`;
}

/** Whether a Pod that met `before` could fail `after`, as far as the server can tell without looking. */
export function mayBeStricter(after: Standard, before: Standard): boolean {
  if (after.level === "privileged") return false;
  return after.version !== before.version || LEVELS.indexOf(after.level) > LEVELS.indexOf(before.level);
}
