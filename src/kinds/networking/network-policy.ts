import type { NetworkPolicy, NetworkPolicyPeer } from "../../api/generated/built-in.js";
import type { Release } from "../../releases/release.js";
import { rangeWarnings } from "../shared/addresses.js";
import type { Strategy } from "../strategy.js";

export const networkPolicyStrategy: Strategy<NetworkPolicy> = {
  defaults({ spec }) {
    spec.policyTypes ??= spec.egress ? ["Ingress", "Egress"] : ["Ingress"];
    for (const rule of [...(spec.ingress ?? []), ...(spec.egress ?? [])]) {
      for (const port of rule.ports ?? []) port.protocol ??= "TCP";
    }
  },
  generation: ["spec"],
  warnings: ({ spec }, { release }) => [
    ...(spec.ingress ?? []).flatMap((rule, i) => peerWarnings(rule.from, `spec.ingress[${i}].from`, release)),
    ...(spec.egress ?? []).flatMap((rule, i) => peerWarnings(rule.to, `spec.egress[${i}].to`, release)),
  ],
};

function peerWarnings(peers: NetworkPolicyPeer[] | undefined, path: string, release: Release): string[] {
  return (peers ?? []).flatMap(({ ipBlock }, i) => {
    if (!ipBlock) return [];
    const at = `${path}[${i}].ipBlock`;
    const exceptions = (ipBlock.except ?? []).flatMap((range, j) =>
      rangeWarnings(range, `${at}.except[${j}]`, release),
    );
    return [...rangeWarnings(ipBlock.cidr, `${at}.cidr`, release), ...exceptions];
  });
}
