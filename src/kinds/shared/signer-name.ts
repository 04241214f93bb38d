import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import { goQuote } from "../../api/text.js";
import type { Field, Format } from "../toolkit/field.js";

const LONGEST_DOMAIN = 253;
const LONGEST_SIGNER_NAME = 571;

/** Such as `example.com/signer-name`. */
export function signerName(name: Field<string>): void {
  if (name.value === "") return name.missing();
  const [domain = "", path, ...more] = name.value.split("/");
  if (path === undefined || more.length > 0) {
    return name.invalid("must be a fully qualified domain and path of the form 'example.com/signer-name'");
  }
  name
    .holding(domain)
    .maxBytes(LONGEST_DOMAIN)
    .matches(firstBadLabel(dns1123LabelErrors))
    .must((text) => text.includes("."), "should be a domain with at least two segments separated by dots");
  name.holding(path).matches(firstBadLabel(dns1123SubdomainErrors));
  name.maxBytes(LONGEST_SIGNER_NAME);
}

function firstBadLabel(format: Format): Format {
  return (text) => {
    const bad = text.split(".").find((label) => format(label).length > 0);
    return bad === undefined ? [] : format(bad).map((complaint) => `validating label ${goQuote(bad)}: ${complaint}`);
  };
}
