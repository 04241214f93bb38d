// The allocation of a Service's cluster addresses, which comes before its validation and can refuse it on its own.
import type { FieldError } from "../../../api/field-error.js";
import type { Service, ServiceCIDR, ServiceSpec } from "../../../api/generated/built-in.js";
import { equalJson } from "../../../api/json.js";
import { note } from "../../../api/notes/catalogue.js";
import { copyField } from "../../shared/fields.js";
import type { PreparationContext } from "../../strategy.js";
import { parseLeniently } from "../../toolkit/addresses.js";
import { type Field, inspect, type Rule } from "../../toolkit/field.js";
import { familyOf, rangeHolds } from "../../toolkit/hosts.js";
import { addressFields, STAND_IN_ADDRESSES } from "./address-rules.js";
import { isHeldByOther } from "./node-ports.js";
import { hasAddress, isHeadless } from "./traits.js";

type ServiceContext = PreparationContext<Service>;

const otherFamily = (family: string | undefined): string => (family === "IPv6" ? "IPv4" : "IPv6");

/** Settles the families and addresses, or gives the reasons why the server would not. */
export function allocateAddresses(spec: ServiceSpec, context: ServiceContext): FieldError[] | undefined {
  const stored = context.oldObject?.spec;
  mirrorAddresses(spec, stored);
  if (!hasAddress(spec) || (stored && keepsItsPreference(spec, stored))) return undefined;
  // Without a selector, a headless Service has no Pods that would tie it to the cluster's families.
  const unmanaged = spec.clusterIP === "None" && !spec.selector;
  spec.ipFamilyPolicy ??= stored?.ipFamilyPolicy ?? (unmanaged ? "RequireDualStack" : "SingleStack");
  const ranges = serviceRanges(context);
  const steps: Rule<ServiceSpec>[] = [
    addressFields,
    (field) => settleStack(field, ranges),
    (field) => settleFamilies(field, unmanaged ? undefined : ranges, unmanaged),
    (field) => takeAddresses(field, ranges, context),
  ];
  const asksOfNetwork = !unmanaged && needsKnownNetwork(spec, stored);
  const errors = inspect({ spec }, stored && { spec: stored }, context.release, (root) => {
    for (const step of steps) if (root.errorCount === 0) step(root.at("spec"));
  });
  if (errors.length > 0) return errors;
  if (asksOfNetwork && !ranges) {
    const message =
      "The Service asks for an address or an IP family, and the cluster's ranges for Services are not known. Give its ServiceCIDR named kubernetes with -p.";
    context.request?.note(note("service-network-assumed", message));
  }
  return undefined;
}

/** `clusterIP` is the first of `clusterIPs`. A client may know only the former, and may leave out what was allocated. */
function mirrorAddresses(spec: ServiceSpec, stored: ServiceSpec | undefined): void {
  if (!stored) {
    if (spec.clusterIP) spec.clusterIPs ??= [spec.clusterIP];
    return;
  }
  const keeps = hasAddress(spec) && hasAddress(stored);
  if (keeps && !spec.clusterIP) copyField(spec, stored, "clusterIP");
  if (!spec.clusterIPs && (keeps || spec.clusterIP === stored.clusterIP)) copyField(spec, stored, "clusterIPs");
  if (spec.clusterIP === stored.clusterIP || !equalJson(spec.clusterIPs, stored.clusterIPs)) return;
  if (spec.clusterIP) spec.clusterIPs = [spec.clusterIP];
  else delete spec.clusterIPs;
}

/** A Service that only prefers two families does not gain one from an update that is about something else. */
function keepsItsPreference(spec: ServiceSpec, stored: ServiceSpec): boolean {
  const same = ["type", "ipFamilyPolicy", "clusterIPs", "ipFamilies"] as const;
  return spec.ipFamilyPolicy === "PreferDualStack" && same.every((name) => equalJson(spec[name], stored[name]));
}

/** The first family comes first. Only a cluster with ServiceCIDRs can tell them. */
function serviceRanges({ request }: ServiceContext): string[] | undefined {
  const all = request?.cluster.list<ServiceCIDR>("ServiceCIDR.networking.k8s.io") ?? [];
  const first = all.find(({ metadata }) => metadata.name === "kubernetes") ?? (request?.cluster.complete && all[0]);
  return first ? [first, ...all].flatMap(({ spec }) => spec.cidrs ?? []) : undefined;
}

function needsKnownNetwork(spec: ServiceSpec, stored: ServiceSpec | undefined): boolean {
  return (
    (spec.ipFamilyPolicy === "RequireDualStack" && stored?.ipFamilyPolicy !== "RequireDualStack") ||
    (!!spec.ipFamilies?.includes("IPv6") && !stored?.ipFamilies?.includes("IPv6")) ||
    !!spec.clusterIPs?.some((address) => address !== "None" && !stored?.clusterIPs?.includes(address))
  );
}

const lacks = (ranges: string[] | undefined, family: string | undefined): boolean =>
  ranges !== undefined && !ranges.some((range) => familyOf(range) === family);

/** The policy must agree with the number of addresses and families, and each address brings its family. */
function settleStack(field: Field<ServiceSpec>, ranges: string[] | undefined): void {
  const { value: spec, stored } = field;
  const policy = field.at("ipFamilyPolicy");
  for (const [name, one, many] of [
    ["clusterIPs", "cluster IP", "cluster IPs"],
    ["ipFamilies", "IP family", "IP families"],
  ] as const) {
    const list = spec[name];
    if (!list) continue;
    if (policy.value !== "SingleStack") {
      if (list.length < (stored?.[name]?.length ?? 0))
        policy.invalid(`must be 'SingleStack' to release the secondary ${one}`);
    } else if (equalJson(list, stored?.[name])) list.splice(1);
    else if (list.length === 2)
      policy.invalid(`must be 'RequireDualStack' or 'PreferDualStack' when multiple ${many} are specified`);
  }
  if (isHeadless(spec)) return;
  field.at("clusterIPs").each((address, i) => {
    if (spec.ipFamilies?.[i] !== undefined) return;
    const family = familyOf(address.value) ?? "";
    if (lacks(ranges, family)) address.invalid(`${family} is not configured on this cluster`, spec.clusterIPs);
    else (spec.ipFamilies ??= []).push(family);
  });
}

/** Where the ranges are not known, the cluster is taken to have IPv4 first, and IPv6 only if the Service needs it. */
function settleFamilies(field: Field<ServiceSpec>, ranges: string[] | undefined, unmanaged: boolean): void {
  const spec = field.value;
  const needsBoth = spec.ipFamilyPolicy === "RequireDualStack";
  const isSingle = lacks(ranges, "IPv4") || lacks(ranges, "IPv6");
  if (needsBoth && isSingle)
    field.at("ipFamilyPolicy").invalid("this cluster is not configured for dual-stack services");
  field
    .at("ipFamilies")
    .each((family) => family.must((name) => !lacks(ranges, name), "not configured on this cluster"));
  const families = (spec.ipFamilies ??= [familyOf(ranges?.[0] ?? "") ?? "IPv4"]);
  const canHaveBoth = unmanaged || (ranges ? !isSingle : needsBoth);
  if (spec.ipFamilyPolicy !== "SingleStack" && canHaveBoth) families[1] ??= otherFamily(families[0]);
}

function takeAddresses(field: Field<ServiceSpec>, ranges: string[] | undefined, context: ServiceContext): void {
  const { value: spec, stored } = field;
  const held = stored && hasAddress(stored) ? (stored.ipFamilies?.length ?? 1) : 0;
  if (stored && held > 0 ? isHeadless(stored) : isHeadless(spec)) return;
  const addresses = (spec.clusterIPs ??= []);
  for (const [i, family] of (spec.ipFamilies ?? []).entries()) {
    const asked = addresses[i];
    if (asked === undefined) addresses[i] = STAND_IN_ADDRESSES[family] ?? "";
    const fault = asked !== undefined && i >= held && whyUnavailable(asked, ranges, context);
    if (fault) field.at("clusterIPs").invalid(`failed to allocate IP ${asked}: ${fault}`);
  }
  spec.clusterIP ??= addresses[0];
}

function whyUnavailable(
  address: string,
  ranges: string[] | undefined,
  { request }: ServiceContext,
): string | undefined {
  if (ranges && !ranges.some((range) => rangeHolds(range, parseLeniently(address)))) {
    return "the provided network does not match the current range";
  }
  if (!request || request.dryRun) return undefined;
  const isTaken = isHeldByOther(request, `the address ${address}`, ({ clusterIPs = [] }) =>
    clusterIPs.includes(address),
  );
  return isTaken ? "provided IP is already allocated" : undefined;
}
