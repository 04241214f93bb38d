// When kadmit's message counts as saying what the server's says.

const ERROR_TYPES =
  "(?:Invalid|Required|Unsupported|Duplicate) value|Forbidden|Too (?:long|many)|Not found|Internal error";
/** A path holds no space or punctuation, except between the brackets of a key. */
const PATH = String.raw`(?:\[[^\]]*\]|\{[^}"]*\}|[^\s,:"[\]{}])+`;
const LIST_START = String.raw`(?:is invalid|cannot be decoded|cannot be handled as a \w+): \[?`;
const FIELD_ERROR = new RegExp(`(?:${LIST_START}|, )(${PATH}: (?:${ERROR_TYPES}))(?![^:,\\]])`, "g");
const COST_FACTOR = /(?:rule|messageExpression|schema)(?: cost)? exceeds budget by factor of [^x]+x/g;
const STRICT_ERROR = /(?:unknown|duplicate) field "[^"]+"/g;
const WRONG_TYPE = /cannot unmarshal .*? into Go struct field \w*\.(\S+) of type/;
const FROM_A_PLUGIN = /^\S+( "[^"]*")? is forbidden: /;
const FROM_A_MUTATING_POLICY = /^policy '.*? denied request: /;
const GO_VALUE_DUMP = /&?\w+\.value\w+\{|map\[|interface ?\{|0x[0-9a-f]{8}/;

/** The server does not say where a value is that it cannot parse. By the word that kadmit must use: its complaint. */
const PARSE_FAILURES = {
  quantity: /quantities must match|unable to parse (quantity|numeric part)/,
  base64: /illegal base64/,
  time: /parsing time /,
};

/** Each `path: type of error` that a message holds. */
export function fieldErrorsIn(message: string): string[] {
  return [...new Set(Array.from(message.matchAll(FIELD_ERROR), ([, error = ""]) => error))].sort();
}

const factorsIn = (message: string): string[] => message.match(COST_FACTOR) ?? [];

const strictErrorsIn = (message: string): string[] => [
  ...(message.match(STRICT_ERROR) ?? []),
  ...fieldErrorsIn(message),
];

function setDifference(server: string[], kadmit: string[]): string | undefined {
  const lacking = server.filter((each) => !kadmit.includes(each)).map((each) => `lacks ${each}`);
  const invented = kadmit.filter((each) => !server.includes(each)).map((each) => `invents ${each}`);
  return [...lacking, ...invented].join("; ") || undefined;
}

/** Go's decoder names a field without list indexes and map keys, and with the names of embedded structs. */
function leadsThrough(error: string, goPath: string): boolean {
  const wanted = goPath.split(".").filter((step) => !/^[A-Z]|^$/.test(step));
  for (const step of error.split(/[.[\]:]+/)) if (step === wanted[0]) wanted.shift();
  return wanted.length === 0;
}

function namesTheBadValue(server: string, kadmit: string): boolean {
  const goPath = WRONG_TYPE.exec(server)?.[1];
  if (goPath) return fieldErrorsIn(kadmit).some((error) => leadsThrough(error, goPath));
  const word = Object.entries(PARSE_FAILURES).find(([, complaint]) => complaint.test(server))?.[0];
  const start = kadmit.search(FIELD_ERROR);
  return word !== undefined && start >= 0 && kadmit.includes(word, start);
}

const sortedWords = (message: string): string =>
  message
    .split(/[\s,[\]]+/)
    .sort()
    .join(" ");

/**
 * How the messages differ, if they do.
 * - A validation error has the same set of field paths and types of error, in any order and with any detail.
 *   An estimated cost is over its budget by the same factor.
 * - A strict decoding error has the same set of unknown fields.
 * - A value that cannot be decoded may be named more exactly, and kadmit need not stop at the first.
 * - Anything else matches word for word, up to a dump of a Go value in a mutating policy's refusal.
 */
export function messageDifference(server: string, kadmit: string): string | undefined {
  if (server === kadmit) return undefined;
  const unless = (same: boolean) => (same ? undefined : "other words");
  // The errors of several policies come in no fixed order.
  if (server.includes("PodSecurityPolicy: unable to")) return unless(sortedWords(server) === sortedWords(kadmit));
  if (FROM_A_MUTATING_POLICY.test(server)) {
    const dump = server.search(GO_VALUE_DUMP);
    return unless(dump >= 0 && kadmit.startsWith(server.slice(0, dump)));
  }
  if (FROM_A_PLUGIN.test(server)) return unless(false);
  const errors = fieldErrorsIn(server);
  if (errors.length > 0)
    return setDifference(errors, fieldErrorsIn(kadmit)) ?? setDifference(factorsIn(server), factorsIn(kadmit));
  if (server.includes("strict decoding error")) return setDifference(strictErrorsIn(server), strictErrorsIn(kadmit));
  return unless(namesTheBadValue(server, kadmit));
}
