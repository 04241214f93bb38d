import type { KubeObject } from "../../api/manifest.js";
import { dns1123SubdomainErrors, pathSegmentErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import { certificatesNotParsed } from "../shared/not-modelled.js";
import { signerName } from "../shared/signer-name.js";
import type { Strategy } from "../strategy.js";
import { ifChanged } from "../toolkit/updates.js";
import { isAuthority, isWholeSequence, type PemBlock, pemBlocks } from "./pem.js";

type TrustBundle = KubeObject & { spec: { signerName?: string; trustBundle: string } };

const BUNDLE_LIMIT = 1024 * 1024;

export const trustBundleStrategy: Strategy<TrustBundle> = {
  nameRule: pathSegmentErrors,
  validate(bundle, { request }) {
    const spec = bundle.at("spec");
    bundle
      .at("metadata")
      .at("name")
      .matches((name) => bundleNameErrors(name, spec.value.signerName));
    spec.at("signerName").check(signerName).immutable();
    ifChanged(spec.at("trustBundle"), (text) => {
      if (byteLength(text.value) > BUNDLE_LIMIT) return text.tooLong(BUNDLE_LIMIT);
      const faults = anchorFaults(pemBlocks(text.value));
      for (const fault of faults) text.invalid(fault, "<value omitted>");
      if (faults.length === 0) request?.note(certificatesNotParsed("spec.trustBundle"));
    });
  },
};

function bundleNameErrors(name: string, signer: string | undefined): string[] {
  const prefix = signer ? `${signer.replaceAll("/", ":")}:` : "";
  if (!name.startsWith(prefix))
    return [`ClusterTrustBundle for signerName ${signer} must be named with prefix ${prefix}`];
  if (!signer && name.includes(":")) return ['ClusterTrustBundle without signer name must not have ":" in its name'];
  return dns1123SubdomainErrors(name.slice(prefix.length));
}

function anchorFaults(blocks: PemBlock[]): string[] {
  if (blocks.length === 0) return ["at least one trust anchor must be provided"];
  return blocks.flatMap(({ type, hasHeaders, bytes }, i) => {
    if (type !== "CERTIFICATE") return `entry ${i} has bad block type: ${type}`;
    if (hasHeaders) return `entry ${i} has PEM block headers`;
    if (!isWholeSequence(bytes)) return `entry ${i} does not parse as X.509`;
    if (!isAuthority(bytes)) return `entry ${i} does not have the CA bit set`;
    const first = blocks.findIndex((other) => other.bytes === bytes);
    return first < i ? `duplicate trust anchor (indices [${first} ${i}])` : [];
  });
}
