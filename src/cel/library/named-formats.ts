import { getKey } from "../../api/json.js";
import {
  dns1035LabelErrors,
  dns1123LabelErrors,
  dns1123SubdomainErrors,
  labelValueErrors,
  qualifiedNameErrors,
} from "../../api/names.js";
import * as worst from "../estimate/formulas.js";
import { parseDate } from "../time.js";
import type { CelType } from "../types.js";
import { CelError, NONE, Optional } from "../values.js";
import { byName, matchCost, UNIT } from "./cost.js";
import type { Library } from "./library.js";
import { LibraryValue } from "./library-value.js";
import { func, listOf, method, objectType, optionalOf, STRING } from "./overload.js";
import { parseUrl } from "./url-syntax.js";

const FORMAT = objectType<FormatValue>("kubernetes.NamedFormat");

type Check = (text: string) => string[];

class FormatValue extends LibraryValue {
  constructor(
    private readonly name: string,
    readonly check: Check,
    /** A check is charged as a match against a pattern of this length. */
    readonly patternLength: number,
  ) {
    super();
  }

  get type(): CelType {
    return FORMAT;
  }

  override get goType(): string {
    return "cel.Format";
  }

  protected sameAs(other: FormatValue): boolean {
    return other.name === this.name;
  }

  override print(): string {
    return `format.${this.name}()`;
  }
}

/** Kubernetes oddity: to allow a dash at the end, it and the character before it are replaced by one letter. */
const asPrefix =
  (check: Check): Check =>
  (text) =>
    check(text.replace(/.-$/s, "a"));
const failsWith =
  (message: string, passes: (text: string) => boolean): Check =>
  (text) =>
    passes(text) ? [] : [message];

const isDate = (text: string): boolean => parseDate(text) !== undefined;
const isUuid = (text: string): boolean => /^[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text);
export const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text);

export function isDateTime(text: string): boolean {
  const [date = "", time = ""] = text.toLowerCase().split("t");
  return isDate(date) && /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:[^\n]\d+)?(?:z|[+-]\d\d:\d\d)$/u.test(time);
}

function uriErrors(text: string): string[] {
  const url = parseUrl(text, true);
  return url instanceof CelError ? [url.message] : [];
}

const FORMATS: Readonly<Record<string, readonly [Check, number]>> = {
  dns1123Label: [dns1123LabelErrors, 30],
  dns1123Subdomain: [dns1123SubdomainErrors, 60],
  dns1035Label: [dns1035LabelErrors, 30],
  qualifiedName: [qualifiedNameErrors, 60],
  dns1123LabelPrefix: [asPrefix(dns1123LabelErrors), 30],
  dns1123SubdomainPrefix: [asPrefix(dns1123SubdomainErrors), 60],
  dns1035LabelPrefix: [asPrefix(dns1035LabelErrors), 30],
  labelValue: [labelValueErrors, 40],
  uri: [uriErrors, 1103],
  uuid: [failsWith("does not match the UUID format", isUuid), 70],
  byte: [failsWith("invalid base64", isBase64), 84],
  date: [failsWith("invalid date", isDate), 71],
  datetime: [failsWith("invalid datetime", isDateTime), 71],
};

function named(name: string): Optional {
  const format = getKey(FORMATS, name);
  return new Optional(format && new FormatValue(name, ...format));
}

const costOfCheck = byName(
  (format, text) => (format instanceof FormatValue ? matchCost(text, format.patternLength) : 1),
  worst.formatMatching,
);

export const namedFormats: Library = {
  name: "named formats",
  since: "cel-named-formats-library",
  overloads: () => [
    ...Object.entries(FORMATS).map(([name, format]) =>
      func(`format.${name}`, [], FORMAT, UNIT, () => new FormatValue(name, ...format)),
    ),
    func("format.named", [STRING], optionalOf(FORMAT), UNIT, named),
    method(FORMAT, "validate", [STRING], optionalOf(listOf(STRING)), costOfCheck, ({ check }, text) => {
      const errors = check(text);
      return errors.length === 0 ? NONE : new Optional(errors);
    }),
  ],
};
