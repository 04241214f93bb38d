// Where a server finds a webhook: for admission, and for a CRD's conversion.
import type { WebhookClientConfig } from "../../api/generated/built-in.js";
import { dns1123SubdomainErrors } from "../../api/names.js";
import { parseUrl, splitAt } from "../../cel/library/url-syntax.js";
import { CelError } from "../../cel/values.js";
import type { Field } from "./field.js";

const FORM = "; desired format: https://host[/path]";

function webhookUrl(field: Field<string>): void {
  // Go also takes a relative reference, which then lacks a scheme and a host.
  const url = parseUrl(field.value.replace(/^(?![^/?#]*:|\/)/, "/"), false);
  if (url instanceof CelError) return field.missing(`url must be a valid URL: ${url.message}${FORM}`);
  if (url.scheme !== "https") field.invalid(`'https' is the only allowed URL scheme${FORM}`, url.scheme);
  if (url.host === "") field.invalid(`host must be specified${FORM}`, "");
  const user = /^[^/?#]*\/\/([^/?#]*)@/.exec(field.value)?.[1];
  if (user !== undefined) field.invalid("user information is not permitted in the URL", splitAt(user, ":")[0]);
  const [, fragment] = splitAt(field.value, "#");
  if (fragment) field.invalid("fragments are not permitted in the URL", fragment);
  if (url.query) field.invalid("query parameters are not permitted in the URL", url.query);
}

function servicePath(path: Field<string>): void {
  if (path.value === "" || path.value === "/") return;
  if (!path.value.startsWith("/")) path.invalid("must start with a '/'");
  path.value
    .slice(1)
    .replace(/\/$/, "")
    .split("/")
    .forEach((segment, index) => {
      if (segment === "") return path.invalid(`segment[${index}] may not be empty`);
      for (const complaint of dns1123SubdomainErrors(segment)) path.invalid(`segment[${index}]: ${complaint}`);
    });
}

/** Kubernetes oddity: a missing name is reported as a missing namespace, and the other way round. */
function webhookService(service: Field<NonNullable<WebhookClientConfig["service"]>>): void {
  service.at("name").renamed("namespace").required("the Service's name is missing");
  service.at("namespace").renamed("name").required("the Service's namespace is missing");
  service.at("port").between(1, 65535, "port is not valid: must be between 1 and 65535, inclusive");
  service.at("path").check(servicePath);
}

export function webhookClient(config: Field<WebhookClientConfig>): void {
  const { url, service } = config.value;
  if ((url === undefined) === (service === undefined))
    return config.missing("exactly one of url or service is required");
  config.at("url").check(webhookUrl);
  config.at("service").check(webhookService);
}
