// Rules on a Service's cluster addresses and their families.
import type { ServiceSpec } from "../../../api/generated/built-in.js";
import { ipAddress } from "../../toolkit/addresses.js";
import type { Field } from "../../toolkit/field.js";
import { familyOf } from "../../toolkit/hosts.js";
import { uniqueItems } from "../../toolkit/members.js";
import { hasAddress, isHeadless } from "./traits.js";

/** What a dry run allocates. Neither can be the address of a real Service. */
export const STAND_IN_ADDRESSES: Readonly<Record<string, string>> = { IPv4: "10.96.0.0", IPv6: "fd00:10:96::" };
const SET_ONCE = "may not change once set";

const isStandIn = (address: string | undefined): boolean =>
  address === STAND_IN_ADDRESSES.IPv4 || address === STAND_IN_ADDRESSES.IPv6;

export function addressFields(spec: Field<ServiceSpec>): void {
  const { clusterIP, clusterIPs = [], ipFamilies = [] } = spec.value;
  const addresses = spec.at("clusterIPs");
  if (clusterIP === undefined) addresses.must(() => false, "must be empty when `clusterIP` is not specified");
  else addresses.required().must(([first]) => first === clusterIP, "first value must match `clusterIP`");
  spec
    .at("ipFamilies")
    .each((family) => family.oneOf(["IPv4", "IPv6"]))
    .check(uniqueItems);
  spec.at("ipFamilyPolicy").oneOf(["PreferDualStack", "RequireDualStack", "SingleStack"]);
  if (isHeadless(spec.value)) return;

  const before = spec.errorCount;
  addresses.each((address, i) => {
    if (i === 0 && address.value === "None") addresses.invalid("'None' must be the first and only value");
    else ipAddress(address, spec.release.has("stored-addresses-stand") ? spec.stored?.clusterIPs : []);
  });
  const wellFormed = spec.errorCount === before;
  addresses.must(({ length }) => length <= 2, "may only hold up to 2 values");
  if (!wellFormed) return;
  const families = new Set(clusterIPs.map(familyOf));
  if (families.has(undefined))
    addresses.fail("Internal error", undefined, "failed to check for dual stack with error:invalid IP");
  if (clusterIPs.length > 1 && (families.size < 2 || families.has(undefined))) {
    addresses.invalid("may specify no more than one IP for each IP family");
  }
  addresses.each((address, i) => {
    const family = ipFamilies[i];
    if (family !== "IPv4" && family !== "IPv6") return;
    address.must(
      (text) => (familyOf(text) ?? "IPv4") === family,
      `expected an ${family} value as indicated by \`ipFamilies[${i}]\``,
    );
  });
}

/** An update may add or release a second address and family, and change none. */
export function keptAddresses(spec: Field<ServiceSpec>, stored: ServiceSpec): void {
  const { value } = spec;
  if (!hasAddress(value) || !hasAddress(stored) || (isHeadless(value) && isHeadless(stored))) return;
  const lists =
    isHeadless(value) || isHeadless(stored) ? (["clusterIPs"] as const) : (["clusterIPs", "ipFamilies"] as const);
  for (const name of lists) {
    const [now = [], before = []] = [value[name], stored[name]];
    const list = spec.at(name);
    before.slice(0, now.length === before.length ? undefined : 1).forEach((item, i) => {
      // What the cluster gave an earlier manifest is not known, and may be the very address that is now written out.
      if (item === now[i] || (isStandIn(item) && !isHeadless(value))) return;
      list.item(name === "clusterIPs" ? i : 0).invalid(SET_ONCE, now);
    });
    if (now.length === 1 && before.length > 1 && value.ipFamilyPolicy !== "SingleStack") {
      spec
        .at("ipFamilyPolicy")
        .invalid(
          `must be set to 'SingleStack' when releasing the secondary ${name === "clusterIPs" ? "clusterIP" : "ipFamily"}`,
        );
    }
  }
}
