// The server's checks of names and label values. Each gives its complaints in the server's words; none means valid.
import { byteLength } from "./text.js";

export interface NameRule {
  readonly pattern: RegExp;
  readonly maxLength: number;
  readonly complaint: string;
}

/** A format in the server's usual words: a regular expression, a longest length, the rule and examples. */
export function nameRule(format: string, maxLength: number, rule: string, examples: readonly string[]): NameRule {
  // Kubernetes oddity: two spaces stand before each "or".
  const shown = examples.map((example) => `'${example}', `).join(" or ");
  const complaint = `${rule} (e.g. ${shown}regex used for validation is '${format}')`;
  return { pattern: new RegExp(`^(?:${format})$`), maxLength, complaint };
}

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const NAME = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const ALPHANUMERIC_ENDS = "and must start and end with an alphanumeric character";
const NAME_CHARACTERS = `consist of alphanumeric characters, '-', '_' or '.', ${ALPHANUMERIC_ENDS}`;

const DNS_1123_LABEL = nameRule(
  LABEL,
  63,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', ${ALPHANUMERIC_ENDS}`,
  ["my-name", "123-abc"],
);
const DNS_1123_SUBDOMAIN = nameRule(
  `${LABEL}(\\.${LABEL})*`,
  253,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', ${ALPHANUMERIC_ENDS}`,
  ["example.com"],
);
const DNS_1035_LABEL = nameRule(
  "[a-z]([-a-z0-9]*[a-z0-9])?",
  63,
  "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  ["my-name", "abc-123"],
);
const NAME_PART = nameRule(NAME, 63, `must ${NAME_CHARACTERS}`, ["MyName", "my.name", "123-abc"]);
const LABEL_VALUE = nameRule(`(${NAME})?`, 63, `a valid label must be an empty string or ${NAME_CHARACTERS}`, [
  "MyValue",
  "my_value",
  "12345",
]);

export function complaints({ pattern, maxLength, complaint }: NameRule, text: string): string[] {
  const found =
    text.length * 3 > maxLength && byteLength(text) > maxLength ? [`must be no more than ${maxLength} characters`] : [];
  if (!pattern.test(text)) found.push(complaint);
  return found;
}

export function dns1123LabelErrors(text: string): string[] {
  const dotted = text.includes(".") && DNS_1123_SUBDOMAIN.pattern.test(text);
  return complaints(dotted ? { ...DNS_1123_LABEL, complaint: "must not contain dots" } : DNS_1123_LABEL, text);
}

export function dns1123SubdomainErrors(text: string): string[] {
  return complaints(DNS_1123_SUBDOMAIN, text);
}

export function dns1035LabelErrors(text: string): string[] {
  return complaints(DNS_1035_LABEL, text);
}

export function labelValueErrors(text: string): string[] {
  return complaints(LABEL_VALUE, text);
}

const SHORT_QUALIFIED_NAME = new RegExp(`^(?=.{1,63}$)(?:${LABEL}(\\.${LABEL})*/)?${NAME}$`);

/** A label or annotation key: a name, with or without a domain and a slash before it. */
export function qualifiedNameErrors(text: string): string[] {
  if (SHORT_QUALIFIED_NAME.test(text)) return [];
  const slash = text.indexOf("/");
  if (slash !== text.lastIndexOf("/")) {
    return [
      `a qualified name ${NAME_PART.complaint} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`,
    ];
  }
  const name = text.slice(slash + 1);
  const ofPrefix = slash < 0 ? [] : slash === 0 ? ["must be non-empty"] : dns1123SubdomainErrors(text.slice(0, slash));
  const ofName = name === "" ? ["must be non-empty", NAME_PART.complaint] : complaints(NAME_PART, name);
  return [...ofPrefix.map((each) => `prefix part ${each}`), ...ofName.map((each) => `name part ${each}`)];
}

/** The loosest rule: anything that can stand in a URL's path. */
export function pathSegmentErrors(text: string): string[] {
  if (text === "." || text === "..") return [`may not be '${text}'`];
  if (!/[/%]/.test(text)) return [];
  return ["/", "%"].filter((character) => text.includes(character)).map((each) => `may not contain '${each}'`);
}

const PERCENT = nameRule(
  "[0-9]+%",
  Infinity,
  "a valid percent string must be a numeric string followed by an ending '%'",
  ["1%", "93%"],
);
const CONFIG_KEY = nameRule(
  "[-._a-zA-Z0-9]+",
  253,
  "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  ["key.name", "KEY_NAME", "key-name"],
);

export function percentErrors(text: string): string[] {
  return complaints(PERCENT, text);
}

/** A key of a ConfigMap or a Secret, which may become a file's name. */
export function configKeyErrors(text: string): string[] {
  return [...complaints(CONFIG_KEY, text), ...dotErrors(text)];
}

export function dotErrors(text: string): string[] {
  if (text === "." || text === "..") return [`must not be '${text}'`];
  return text.startsWith("..") ? ["must not start with '..'"] : [];
}

export function portNameErrors(text: string): string[] {
  const found: string[] = [];
  if (byteLength(text) > 15) found.push("must be no more than 15 characters");
  if (!/^[-a-z0-9]+$/.test(text)) found.push("must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)");
  if (!/[a-z]/.test(text)) found.push("must contain at least one letter (a-z)");
  if (text.includes("--")) found.push("must not contain consecutive hyphens");
  if (text.startsWith("-") || text.endsWith("-")) found.push("must not begin or end with a hyphen");
  return found;
}

/** Kubernetes oddity: a prefix may end in a dash, and the character before the dash then goes unchecked. */
export function asPrefix(text: string): string {
  return text.replace(/.-$/s, "a");
}
