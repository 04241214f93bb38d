import { goQuote } from "../../api/text.js";
import { decodeUtf8, encodeUtf8, hexOf } from "../text.js";
import { CelError } from "../values.js";

/** A URL as Go's `net/url` reads it, which is not as browsers do. */
export interface Url {
  readonly scheme: string;
  /** With its port. */
  readonly host: string;
  readonly escapedPath: string;
  readonly query: string;
  /** As Go prints it. */
  readonly text: string;
}

const BAD_ESCAPE = /%(?![\da-f]{2}).{0,2}/isu;
/** A path made only of these is left as written. */
const PLAIN_PATH = /^[\w.~!$&'()*+,;=:@/[\]%-]*$/;

/** The URL, or Go's error. As a request's target, it must be absolute or begin with `/`, and has no fragment. */
export function parseUrl(source: string, asRequest: boolean): Url | CelError {
  const [beforeFragment, fragment = ""] = asRequest ? [source] : splitAt(source, "#");
  const url = parseParts(beforeFragment, asRequest);
  if (typeof url === "string") return new CelError(`parse ${goQuote(beforeFragment)}: ${url}`);
  const problem = escapeProblem(fragment);
  if (problem) return new CelError(`parse ${goQuote(source)}: ${problem}`);
  return fragment === "" ? url : { ...url, text: `${url.text}#${fragment}` };
}

export function isRequestUri(text: string): boolean {
  return !(parseUrl(text, true) instanceof CelError);
}

export function splitAt(text: string, separator: string): [string, string?] {
  const at = text.indexOf(separator);
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

function parseParts(source: string, asRequest: boolean): Url | string {
  if (/[^ -~\u0080-\uffff]/.test(source)) return "net/url: invalid control character in URL";
  if (source === "" && asRequest) return "empty url";
  if (source === "*") return { scheme: "", host: "", escapedPath: "*", query: "", text: "*" };
  if (source[0] === ":") return "missing protocol scheme";
  const scheme = /^[a-z][a-z\d+.-]*(?=:)/i.exec(source)?.[0].toLowerCase() ?? "";
  const [rest, query] = splitAt(scheme === "" ? source : source.slice(scheme.length + 1), "?");
  const whole = (middle: string, host: string, escapedPath: string): Url => {
    const text = `${scheme && `${scheme}:`}${middle}${escapedPath}${query === undefined ? "" : `?${query}`}`;
    return { scheme, host, escapedPath, query: query ?? "", text };
  };
  if (rest[0] !== "/") return scheme === "" ? "invalid URI for request" : whole(rest, "", "");

  const hasAuthority = rest.startsWith("//") && (scheme !== "" || (!asRequest && !rest.startsWith("///")));
  const authority = hasAuthority ? splitAt(rest.slice(2), "/")[0] : "";
  const path = hasAuthority ? rest.slice(2 + authority.length) : rest;
  const userEnd = authority.lastIndexOf("@");
  const host = authority.slice(userEnd + 1);
  const problem = hostProblem(host) ?? userProblem(authority.slice(0, userEnd + 1)) ?? escapeProblem(path);
  return problem ?? whole(hasAuthority ? `//${authority}` : "", unescapeText(host), escapedPathOf(path));
}

function hostProblem(host: string): string | undefined {
  const bracketed = host[0] === "[";
  if (bracketed && !host.includes("]")) return "missing ']' in host";
  const portStart = bracketed ? host.lastIndexOf("]") + 1 : host.lastIndexOf(":");
  const port = portStart < 0 ? "" : host.slice(portStart);
  if (!/^(?::\d*)?$/.test(port)) return `invalid port ${goQuote(port)} after host`;
  // Only a zone may hold escaped ASCII.
  const [fault] = /%(?![89a-f][\da-f]|25).{0,2}|[ #/?\\^`{|}]/isu.exec(host) ?? [];
  if (fault === undefined) return undefined;
  return fault[0] === "%" ? `invalid URL escape ${goQuote(fault)}` : `invalid character ${goQuote(fault)} in host name`;
}

function userProblem(user: string): string | undefined {
  if (!/^[\w.:~!$&'()*+,;=%@-]*$/.test(user)) return "net/url: invalid userinfo";
  const [name, password = ""] = splitAt(user.slice(0, -1), ":");
  return escapeProblem(name) ?? escapeProblem(password);
}

function escapeProblem(text: string): string | undefined {
  const [bad] = BAD_ESCAPE.exec(text) ?? [];
  return bad && `invalid URL escape ${goQuote(bad)}`;
}

function unescapeBytes(text: string): Uint8Array {
  const pieces = text.split(/%([\da-f]{2})/i);
  return Uint8Array.from(pieces.flatMap((piece, i) => (i % 2 ? Number.parseInt(piece, 16) : [...encodeUtf8(piece)])));
}

function unescapeText(text: string): string {
  return text.includes("%") ? decodeUtf8(unescapeBytes(text)) : text;
}

function escapedPathOf(path: string): string {
  if (PLAIN_PATH.test(path)) return path;
  return Array.from(unescapeBytes(path), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w.~$&+,;=:@/-]/.test(character) ? character : `%${hexOf(Uint8Array.of(byte)).toUpperCase()}`;
  }).join("");
}

/** Go leaves out the pairs that it cannot read. */
export function parseQuery(query: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const pair of query.split("&")) {
    if (pair === "" || pair.includes(";") || BAD_ESCAPE.test(pair)) continue;
    const [key = "", value = ""] = splitAt(pair.replaceAll("+", " "), "=").map((part) => unescapeText(part ?? ""));
    values
      .set(key, values.get(key) ?? [])
      .get(key)
      ?.push(value);
  }
  return values;
}
