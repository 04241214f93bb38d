import { compareText, goQuote } from "../../api/text.js";
import { order } from "../equality.js";
import * as worst from "../estimate/formulas.js";
import { MAX_UINT } from "../numbers.js";
import type { CelType } from "../types.js";
import { CelError, int } from "../values.js";
import { byName, scan, UNIT } from "./cost.js";
import type { Library } from "./library.js";
import { foreignValue, LibraryValue } from "./library-value.js";
import { BOOL, func, INT, method, objectType, STRING } from "./overload.js";
import { splitAt } from "./url-syntax.js";

const SEMVER = objectType<Version>("kubernetes.Semver");
const NUMBER_NAMES = ["Major", "Minor", "Patch"];
const NUMERIC = /^\d*$/;
const ALPHANUMERIC = /^[\dA-Za-z-]*$/;

class Version extends LibraryValue {
  constructor(
    private readonly text: string,
    readonly numbers: readonly string[],
    readonly prerelease: readonly string[],
  ) {
    super();
  }

  get type(): CelType {
    return SEMVER;
  }

  override get goType(): string {
    return "cel.Semver";
  }

  protected sameAs(other: Version): boolean {
    return compareVersions(this, other) === 0;
  }

  override repacked(): CelError {
    return foreignValue("semver.Version", this.text);
  }

  override print(): string {
    return `semver("${this.text}")`;
  }
}

function compareVersions(left: Version, right: Version): number {
  const isRelease = ({ prerelease }: Version): number => Number(prerelease.length === 0);
  return (
    compareParts(left.numbers, right.numbers) ||
    isRelease(left) - isRelease(right) ||
    compareParts(left.prerelease, right.prerelease)
  );
}

/** Numbers come before words, and a list before any longer one that it begins. */
function compareParts(left: readonly string[], right: readonly string[]): number {
  for (const [i, a] of left.slice(0, right.length).entries()) {
    const b = right[i] as string;
    const [aIsNumber, bIsNumber] = [NUMERIC.test(a), NUMERIC.test(b)];
    const result =
      aIsNumber && bIsNumber ? order(BigInt(a), BigInt(b)) : Number(bIsNumber) - Number(aIsNumber) || compareText(a, b);
    if (result !== 0) return result;
  }
  return order(left.length, right.length);
}

/** The first two parts between dots, and the rest. */
function threeParts(text: string): string[] {
  const parts = text.split(".");
  return parts.length <= 3 ? parts : [...parts.splice(0, 2), parts.join(".")];
}

function numberProblem(digits: string, what: string): string | undefined {
  if (/^0./.test(digits)) return `${what} must not contain leading zeroes ${goQuote(digits)}`;
  const cause = digits === "" ? "invalid syntax" : BigInt(digits) > MAX_UINT ? "value out of range" : undefined;
  return cause && `strconv.ParseUint: parsing ${goQuote(digits)}: ${cause}`;
}

function invalidCharacters(what: string, text: string): string {
  return `Invalid character(s) found in ${what} ${goQuote(text)}`;
}

function parseVersion(text: string): Version | CelError {
  if (text === "") return new CelError("Version string empty");
  const [major = "", minor = "", rest] = threeParts(text);
  if (rest === undefined) return new CelError("No Major.Minor.Patch elements found");
  const [beforeBuild, build] = splitAt(rest, "+");
  const [patch, suffix] = splitAt(beforeBuild, "-");
  const numbers = [major, minor, patch];
  const prerelease = suffix?.split(".") ?? [];
  const problem = [
    ...numbers.map((digits, i) => {
      const what = `${NUMBER_NAMES[i]} number`;
      return NUMERIC.test(digits) ? numberProblem(digits, what) : invalidCharacters(what.toLowerCase(), digits);
    }),
    ...prerelease.map((part) => {
      if (part === "") return "Prerelease is empty";
      if (NUMERIC.test(part)) return numberProblem(part, "Numeric PreRelease version");
      return ALPHANUMERIC.test(part) ? undefined : invalidCharacters("prerelease", part);
    }),
    ...(build?.split(".") ?? []).map((part) => {
      if (part === "") return "Build meta data is empty";
      return ALPHANUMERIC.test(part) ? undefined : invalidCharacters("build meta data", part);
    }),
  ].find((found) => found !== undefined);
  return problem === undefined ? new Version(text, numbers, prerelease) : new CelError(problem);
}

/** When asked to normalize, drops a leading `v` and leading zeros, and fills in a missing minor or patch. */
function readVersion(text: string, normalize: boolean = false): Version | CelError {
  if (!normalize) return parseVersion(text);
  const parts = threeParts(text.replace(/^v/, "")).map((part) =>
    part.length > 1 ? part.replace(/^0+/, "").replace(/^(?!\d)/, "0") : part,
  );
  if (parts.length < 3 && /[+-]/.test(parts.at(-1) ?? "")) {
    return new CelError("short version cannot contain PreRelease/Build meta data");
  }
  return parseVersion([...parts, "0", "0"].slice(0, 3).join("."));
}

const isVersion = (text: string, normalize?: boolean): boolean => readVersion(text, normalize) instanceof Version;

export const semver: Library = {
  name: "semantic versions",
  since: "cel-semver-library",
  overloads: () => [
    func("semver", [STRING], SEMVER, byName(scan, worst.firstScan), readVersion),
    func("semver", [STRING, BOOL], SEMVER, byName(scan, worst.firstScan), readVersion),
    func("isSemver", [STRING], BOOL, byName(scan, worst.firstScan), isVersion),
    func("isSemver", [STRING, BOOL], BOOL, byName(scan, worst.firstScan), isVersion),
    method(SEMVER, "isGreaterThan", [SEMVER], BOOL, UNIT, (left, right) => compareVersions(left, right) > 0),
    method(SEMVER, "isLessThan", [SEMVER], BOOL, UNIT, (left, right) => compareVersions(left, right) < 0),
    method(SEMVER, "compareTo", [SEMVER], INT, UNIT, compareVersions),
    ...NUMBER_NAMES.map((name, i) =>
      method(SEMVER, name.toLowerCase(), [], INT, UNIT, ({ numbers }) =>
        int(BigInt.asIntN(64, BigInt(numbers[i] ?? 0))),
      ),
    ),
  ],
};
