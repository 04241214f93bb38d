import { dns1035LabelErrors } from "../../../api/names.js";
import { certificatesNotParsed } from "../../shared/not-modelled.js";
import type { Surroundings } from "../../strategy.js";
import type { Field } from "../../toolkit/field.js";
import { webhookClient } from "../../toolkit/webhook-client.js";
import type { Conversion } from "./definition.js";

const REVIEW_VERSIONS = ["v1", "v1beta1"];
const ONLY_FOR_WEBHOOK = "should not be set when strategy is not set to Webhook";
/** The DER of a certificate is one long sequence, which in base64 begins like this. */
const CERTIFICATE = /^-----BEGIN CERTIFICATE-----\s+MI[H-I][A-Za-z0-9+/=\s]{100,}^-----END CERTIFICATE-----/m;

const holdsCertificate = (bundle: string): boolean => CERTIFICATE.test(atob(bundle));
const hasKnownVersion = (versions: readonly string[]): boolean =>
  versions.some((each) => REVIEW_VERSIONS.includes(each));

function reviewVersions(versions: Field<string[]>): void {
  versions.value.forEach((name, index) => {
    const version = versions.item(index);
    if (versions.value.indexOf(name) < index) version.invalid("duplicate version");
    else version.matches(dns1035LabelErrors);
  });
  if (!versions.stored?.length || hasKnownVersion(versions.stored))
    versions.must(hasKnownVersion, `must include at least one of ${REVIEW_VERSIONS.join(", ")}`);
}

/** The server's messages name the fields as the API before v1 had them. */
export function validateConversion(
  conversion: Field<Conversion>,
  isEstablished: boolean,
  request: Surroundings | undefined,
): void {
  const webhook = conversion.at("webhook");
  const client = webhook.at("clientConfig").shownAs(conversion, "webhookClientConfig");
  const versions = webhook.at("conversionReviewVersions").shownAs(conversion, "conversionReviewVersions");
  conversion.at("strategy").required().oneOf(["None", "Webhook"]);
  if (conversion.value.strategy !== "Webhook") {
    client.absent(ONLY_FOR_WEBHOOK);
    versions.absent(ONLY_FOR_WEBHOOK);
    return;
  }
  client.required("required when strategy is set to Webhook").check(webhookClient);
  versions.required().check(reviewVersions);

  // A new CRD may have a placeholder here, and keep it; but none may take the place of a good bundle, or of none.
  const bundle = client.at("caBundle");
  if (
    isEstablished &&
    conversion.release.has("crd-ca-bundle-checked") &&
    (!bundle.stored || holdsCertificate(bundle.stored))
  ) {
    if (bundle.value && !holdsCertificate(bundle.value))
      bundle.fail("Invalid value", undefined, "unable to load root certificates: unable to parse bytes as PEM block");
    else if (bundle.value && bundle.changed) request?.note(certificatesNotParsed("the conversion webhook's caBundle"));
  }
}
