import type { CertificateSigningRequest } from "../../api/generated/built-in.js";
import { cloneJson } from "../../api/json.js";
import { note } from "../../api/notes/catalogue.js";
import { copyField } from "../shared/fields.js";
import { signerName } from "../shared/signer-name.js";
import type { Strategy } from "../strategy.js";
import { uniqueItems } from "../toolkit/members.js";
import { isWholeSequence, pemBlocks } from "./pem.js";

export const signingRequestStrategy: Strategy<CertificateSigningRequest> = {
  newStatus: () => ({}),
  prepare(request, { oldObject, user }) {
    if (oldObject) return copyField(request, oldObject, "spec");
    if (!user) return;
    // The request is in the name of whoever sends it, whatever it claims.
    for (const field of ["username", "uid", "groups", "extra"] as const) {
      if (Object.keys(user[field] ?? {}).length > 0) Object.assign(request.spec, { [field]: cloneJson(user[field]) });
      else delete request.spec[field];
    }
  },
  nameRule: () => [],
  validate(object, { request }) {
    // An update keeps the stored spec.
    if (object.isUpdate) return;
    const spec = object.at("spec");
    const [block] = pemBlocks(atob(spec.value.request ?? ""));
    if (block?.type !== "CERTIFICATE REQUEST") spec.at("request").invalid("PEM block type must be CERTIFICATE REQUEST");
    else if (!isWholeSequence(block.bytes)) spec.at("request").invalid("asn1: syntax error: data truncated");
    spec
      .at("usages")
      .required()
      .each((usage) => usage.oneOf(USAGES))
      .check(uniqueItems);
    spec
      .at("signerName")
      .must(
        (name) => name !== "kubernetes.io/legacy-unknown",
        "the legacy signerName is not allowed via this API version",
      )
      .check(signerName);
    spec.at("expirationSeconds").atLeast(600, "may not specify a duration less than 600 seconds (10 minutes)");
    request?.note(note("validation-not-modelled", "The signature and the subject of this request were not checked."));
  },
};

const USAGES = [
  "any",
  "cert sign",
  "client auth",
  "code signing",
  "content commitment",
  "crl sign",
  "data encipherment",
  "decipher only",
  "digital signature",
  "email protection",
  "encipher only",
  "ipsec end system",
  "ipsec tunnel",
  "ipsec user",
  "key agreement",
  "key encipherment",
  "microsoft sgc",
  "netscape sgc",
  "ocsp signing",
  "s/mime",
  "server auth",
  "signing",
  "timestamping",
];
