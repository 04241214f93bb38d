import { goQuote } from "../../api/text.js";
import * as worst from "../estimate/formulas.js";
import type { CelType } from "../types.js";
import { CelError, type Result } from "../values.js";
import { byName, scan, UNIT } from "./cost.js";
import type { Library } from "./library.js";
import { foreignValue, LibraryValue } from "./library-value.js";
import { BOOL, func, listOf, mapOf, method, objectType, STRING } from "./overload.js";
import { isRequestUri, parseQuery, parseUrl, type Url } from "./url-syntax.js";

const URL_TYPE = objectType<UrlValue>("kubernetes.URL");
const PORT = /:(\d*)$/;

class UrlValue extends LibraryValue {
  constructor(
    readonly url: Url,
    private readonly source: string,
  ) {
    super();
  }

  get type(): CelType {
    return URL_TYPE;
  }

  override get goType(): string {
    return "cel.URL";
  }

  protected sameAs(other: UrlValue): boolean {
    return other.url.text === this.url.text;
  }

  override repacked(): CelError {
    return foreignValue("*url.URL", this.url.text);
  }

  override print(): string {
    return `url(${goQuote(this.source)})`;
  }
}

/** Kubernetes oddity: the text must pass as a request's target, and is then read again as a whole URL. */
function toUrl(text: string): Result {
  const target = parseUrl(text, true);
  const url = target instanceof CelError ? target : parseUrl(text, false);
  if (url instanceof CelError) return new CelError(`URL parse error during conversion from string: ${url.message}`);
  return new UrlValue(url, text);
}

export const urls: Library = {
  name: "URLs",
  overloads: () => [
    func("url", [STRING], URL_TYPE, byName(scan, worst.urlParsing), toUrl),
    func("isURL", [STRING], BOOL, UNIT, isRequestUri),
    method(URL_TYPE, "getScheme", [], STRING, UNIT, ({ url }) => url.scheme),
    method(URL_TYPE, "getHost", [], STRING, UNIT, ({ url }) => url.host),
    method(URL_TYPE, "getHostname", [], STRING, UNIT, ({ url }) =>
      url.host.replace(PORT, "").replace(/^\[(.*)\]$/, "$1"),
    ),
    method(URL_TYPE, "getPort", [], STRING, UNIT, ({ url }) => PORT.exec(url.host)?.[1] ?? ""),
    method(URL_TYPE, "getEscapedPath", [], STRING, UNIT, ({ url }) => url.escapedPath),
    method(URL_TYPE, "getQuery", [], mapOf(STRING, listOf(STRING)), UNIT, ({ url }) =>
      Object.fromEntries(parseQuery(url.query)),
    ),
  ],
};
