import type {
  DeviceConstraint,
  DeviceRequest,
  ExactDeviceRequest,
  ResourceClaimSpec,
} from "../../api/generated/built-in.js";
import { valueAt } from "../../api/json.js";
import { dns1123LabelErrors, dns1123SubdomainErrors, labelValueErrors, qualifiedNameErrors } from "../../api/names.js";
import type { Surroundings } from "../strategy.js";
import type { Field, Rule } from "../toolkit/field.js";
import { membersSet, uniqueItems } from "../toolkit/members.js";
import { attributeName, DEVICE_TAINT_EFFECTS, limited, opaqueConfiguration, uniqueKey } from "./common.js";
import { deviceSelectors } from "./selectors.js";

const ADMIN_LABEL = "resource.kubernetes.io/admin-access";
const ONE_WAY = "exactly one of `exactly` or `firstAvailable` is required";

/** In v1beta1, a request for one class of devices has the fields of `exactly` itself. */
export function isFlatDemand(request: DeviceRequest): request is DeviceRequest & ExactDeviceRequest {
  return ["deviceClassName", "selectors", "allocationMode", "count", "adminAccess", "tolerations", "capacity"].some(
    (name) => valueAt(request, name) !== undefined && valueAt(request, name) !== "",
  );
}

function demandOf(request: Field<DeviceRequest>): Field<ExactDeviceRequest | undefined> {
  const { value, stored } = request;
  if (!isFlatDemand(value)) return request.at("exactly");
  return request.shownAs(request, "exactly").holding(value, stored as typeof value | undefined);
}

export function deviceClaimSpec(spec: Field<ResourceClaimSpec>, surroundings: Surroundings | undefined): void {
  const devices = spec.at("devices");
  if (!spec.isUpdate && surroundings) adminAccess(devices.at("requests"), surroundings);
  // An update cannot change the spec, and newer releases say no more than that.
  if (spec.isUpdate && spec.release.has("device-rules-declarative")) return;
  const names = new Set<string>();
  limited(devices.at("requests"), 32).each((request) => deviceRequest(request, names));

  const byName = new Map(devices.value.requests?.map((each) => [each.name, each.firstAvailable ?? []]));
  const references: Rule<{ requests?: string[] }> = (holder) =>
    limited(holder.at("requests"), 32)
      .check(uniqueItems)
      .each((reference) => {
        const [name = "", alternative, more] = reference.value.split("/");
        if (more === undefined)
          for (const part of [name, alternative]) reference.holding(part).matches(dns1123LabelErrors);
        const isKnown =
          alternative === undefined ? byName.has(name) : byName.get(name)?.some((each) => each.name === alternative);
        if (!isKnown || more !== undefined) {
          reference.invalid(
            "must be the name of a request in the claim or the name of a request and a subrequest separated by '/'",
          );
        }
      });
  limited(devices.at("constraints"), 32).each((constraint) => constraint.check(references).check(constrainedAttribute));
  limited(devices.at("config"), 32).each((config) => config.check(references).check(opaqueConfiguration));
}

function adminAccess(requests: Field<DeviceRequest[] | undefined>, surroundings: Surroundings): void {
  const index = requests.value?.findIndex((each) => (isFlatDemand(each) ? each : each.exactly)?.adminAccess) ?? -1;
  if (index < 0 || surroundings.namespaceObject()?.metadata.labels?.[ADMIN_LABEL] === "true") return;
  requests
    .item(index)
    .shownAs("root", "spec", "devices", "requests", index, "adminAccess")
    .forbidden(`admin access to devices requires the \`${ADMIN_LABEL}: true\` label on the containing namespace`);
}

function deviceRequest(request: Field<DeviceRequest>, names: Set<string>): void {
  uniqueKey(request.at("name").matches(dns1123LabelErrors), names);
  const [alternatives, demand] = [request.at("firstAvailable"), demandOf(request)];
  if (!alternatives.isSet && !demand.isSet) request.missing(ONE_WAY);
  if (alternatives.isSet && demand.isSet) {
    request.invalid(`${ONE_WAY}, but multiple fields are set`, null);
    if (request.release.has("device-rules-declarative")) return;
  }
  const ownNames = new Set<string>();
  limited(alternatives, 8).each((alternative) => {
    uniqueKey(alternative.at("name").matches(dns1123LabelErrors), ownNames);
    deviceDemand(alternative);
  });
  demand.check(deviceDemand);
}

function deviceDemand(demand: Field<ExactDeviceRequest>): void {
  demand.at("deviceClassName").required().matches(dns1123SubdomainErrors);
  deviceSelectors(demand.at("selectors"));
  const { value: mode } = demand.at("allocationMode").or("").oneOf(["All", "ExactCount"]);
  const count = demand.at("count").or(0);
  if (mode === "All") count.must((value) => value === 0, "must not be specified when allocationMode is 'All'");
  if (mode === "ExactCount") count.atLeast(1, "must be greater than zero");
  demand.at("tolerations").each((toleration) => {
    toleration.at("key").matches(qualifiedNameErrors);
    const { value: operator } = toleration.at("operator").required().oneOf(["Equal", "Exists"]);
    if (operator === "Equal") toleration.at("value").matches(labelValueErrors);
    if (operator === "Exists")
      toleration.at("value").must((text) => text === "", "must be empty for operator `Exists`");
    toleration.at("effect").oneOf(DEVICE_TAINT_EFFECTS);
  });
}

function constrainedAttribute(constraint: Field<DeviceConstraint>): void {
  const [which] = membersSet(constraint, ["matchAttribute", "distinctAttribute"]);
  if (which)
    constraint
      .at(which)
      .check(attributeName)
      .optional()
      .must((name) => name.includes("/"), "must include a domain");
  else if (!constraint.release.has("DRAConsumableCapacity")) constraint.at("matchAttribute").missing();
  else constraint.missing('exactly one of "matchAttribute" or "distinctAttribute" is required');
}
