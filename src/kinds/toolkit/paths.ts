// Formats of file paths, and of keys that are a domain and a path.
import { dns1123SubdomainErrors } from "../../api/names.js";
import type { Field } from "./field.js";

const HTTP_PATH = "[A-Za-z0-9/\\-._~%!$&'()*+,;=:]+";

export function backstepErrors(path: string): string[] {
  return /(?:^|\/)\.\.(?:\/|$)/.test(path) ? ["must not contain '..'"] : [];
}

export function relativePathErrors(path: string): string[] {
  return path.startsWith("/") ? ["must be a relative path", ...backstepErrors(path)] : backstepErrors(path);
}

/** A file in a volume that the kubelet writes, which keeps the names that start with `..` for itself. */
export function volumeFileErrors(path: string): string[] {
  return /^\.\.(?!\/)/.test(path)
    ? [...relativePathErrors(path), "must not start with '..'"]
    : relativePathErrors(path);
}

export function domainPrefixedPath(field: Field<string>): void {
  const [, domain, path = ""] = /^([^/]+)\/(.+)$/s.exec(field.value) ?? [];
  if (field.value === "") return field.missing();
  if (domain === undefined) return field.invalid('must be a domain-prefixed path (such as "acme.io/foo")');
  field.holding(domain).matches(dns1123SubdomainErrors);
  if (!new RegExp(`^${HTTP_PATH}$`).test(path)) {
    field.invalid(`Invalid path (regex used for validation is '${HTTP_PATH}')`, path);
  }
}
