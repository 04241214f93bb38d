import type {
  IPBlock,
  NetworkPolicy,
  NetworkPolicyPeer,
  NetworkPolicyPort,
  NetworkPolicySpec,
} from "../../api/generated/built-in.js";
import type { Release } from "../../releases/release.js";
import { rangeWarnings } from "../shared/addresses.js";
import { ratchetedSelector } from "../shared/selector.js";
import type { Strategy } from "../strategy.js";
import { cidr, parseRangeLeniently } from "../toolkit/addresses.js";
import type { Field } from "../toolkit/field.js";
import { rangeHolds } from "../toolkit/hosts.js";
import { labelSelector } from "../toolkit/labels.js";
import { membersSet } from "../toolkit/members.js";
import { portNumber, portNumberOrName } from "../toolkit/numbers.js";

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
  validate: (policy) => networkPolicySpec(policy.at("spec")),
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

function networkPolicySpec(spec: Field<NetworkPolicySpec>): void {
  // Only a fault in this one selector spares the others.
  const storedAtFault = spec.at("podSelector").storedBreaks(labelSelector);
  const { ingress = [], egress = [] } = spec.stored ?? {};
  const storedRanges = [...ingress.flatMap(({ from = [] }) => from), ...egress.flatMap(({ to = [] }) => to)].flatMap(
    ({ ipBlock }) => [ipBlock?.cidr, ...(ipBlock?.except ?? [])],
  );

  function peer(field: Field<NetworkPolicyPeer>): void {
    const members = membersSet(field, ["podSelector", "namespaceSelector", "ipBlock"]);
    field.at("podSelector").check(ratchetedSelector, storedAtFault);
    field.at("namespaceSelector").check(ratchetedSelector, storedAtFault);
    field.at("ipBlock").check(addressBlock, storedRanges);
    if (members.length === 0) field.missing("must specify a peer");
    if (members.length > 1 && field.value.ipBlock) field.forbidden("may not specify both ipBlock and another peer");
  }

  ratchetedSelector(spec.at("podSelector"), storedAtFault);
  spec.at("ingress").each((rule) => {
    rule.at("ports").each(policyPort);
    rule.at("from").each(peer);
  });
  spec.at("egress").each((rule) => {
    rule.at("ports").each(policyPort);
    rule.at("to").each(peer);
  });
  const types = spec.at("policyTypes");
  if ((types.value?.length ?? 0) > 2) types.invalid("may not specify more than two policyTypes");
  else types.each((type) => type.oneOf(["Ingress", "Egress"]));
}

function policyPort(entry: Field<NetworkPolicyPort>): void {
  const { value: port } = entry.at("port").check(portNumberOrName);
  const end = entry.at("endPort");
  entry.at("protocol").oneOf(["TCP", "UDP", "SCTP"]);
  if (typeof port === "number") end.atLeast(port, "must be greater than or equal to `port`").check(portNumber);
  else if (end.isSet)
    end.invalid(`may not be specified when \`port\` is ${port === undefined ? "not specified" : "non-numeric"}`);
}

function addressBlock(block: Field<IPBlock>, storedRanges: (string | undefined)[]): void {
  block.at("cidr").required().check(cidr, storedRanges);
  const outer = parseRangeLeniently(block.value.cidr);
  if (!outer) return;
  const writtenLength = ({ length, mapped }: typeof outer) => length + (mapped ? 96 : 0);
  block.at("except").each((except) => {
    cidr(except, storedRanges);
    const inner = parseRangeLeniently(except.value);
    if (inner && !(rangeHolds(block.value.cidr, inner) && writtenLength(inner) > writtenLength(outer))) {
      except.invalid("must be a strict subset of `cidr`");
    }
  });
}
