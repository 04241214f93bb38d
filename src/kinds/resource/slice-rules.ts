import type { Counter, Device, DeviceAttribute, DeviceTaint, ResourceSliceSpec } from "../../api/generated/built-in.js";
import { getKey } from "../../api/json.js";
import { dns1123LabelErrors, dns1123SubdomainErrors, labelValueErrors, qualifiedNameErrors } from "../../api/names.js";
import { nodeSelector } from "../shared/node-selector.js";
import { csiDriverName } from "../shared/volume-sources.js";
import type { Field, Rule } from "../toolkit/field.js";
import { membersSet, uniqueItems } from "../toolkit/members.js";
import { attributeName, DEVICE_TAINT_EFFECTS, limited, uniqueKey } from "./common.js";
import { requestPolicy } from "./request-policy.js";

const NUMBER = "(?:0|[1-9]\\d*)";
const PRERELEASE = `(?:${NUMBER}|\\d*[A-Za-z-][\\dA-Za-z-]*)`;
const BUILD = "[\\dA-Za-z-]+";
const SEMANTIC_VERSION = new RegExp(
  `^${NUMBER}(?:\\.${NUMBER}){2}(?:-${PRERELEASE}(?:\\.${PRERELEASE})*)?(?:\\+${BUILD}(?:\\.${BUILD})*)?$`,
);
const NODE_CHOICES = ["nodeName", "nodeSelector", "allNodes"] as const;

type Placed = Pick<ResourceSliceSpec, (typeof NODE_CHOICES)[number] | "perDeviceNodeSelection">;

/** In v1beta1, all of a device but its name is under `basic`. The server's errors leave that step out. */
export const detailsOf = (device: Device & { basic?: Device }): Device => device.basic ?? device;

const countersIn = (sets: { counters?: object }[] = []): number =>
  sets.reduce((sum, { counters }) => sum + Object.keys(counters ?? {}).length, 0);

export function sliceSpec(spec: Field<ResourceSliceSpec>): void {
  const [devices, sharedCounters] = [spec.value.devices ?? [], spec.value.sharedCounters];
  const isNewer = spec.release.has("device-rules-declarative");
  csiDriverName(spec.at("driver").immutable());
  const pool = spec.at("pool");
  poolName(pool.at("name").immutable());
  pool.at("resourceSliceCount").atLeast(1, "must be greater than zero");
  pool.at("generation").atLeast(0, "must be greater than or equal to zero");
  spec.at("nodeName").immutable();
  placement(spec, [...NODE_CHOICES, "perDeviceNodeSelection"]);
  spec.at("nodeSelector").check((selector) => {
    if (selector.value.nodeSelectorTerms?.length !== 1)
      selector.at("nodeSelectorTerms").invalid("must have exactly one node selector term");
  });

  const [deviceNames, setNames] = [new Set<string>(), new Set<string>()];
  const isCostly = isNewer && devices.map(detailsOf).some(({ taints, consumesCounters }) => taints || consumesCounters);
  limited(spec.at("devices"), isCostly ? 64 : 128).each((device) => {
    uniqueKey(device.at("name").matches(dns1123LabelErrors), deviceNames);
    deviceDetails(device.holding(detailsOf(device.value)), spec.value);
  });
  limited(spec.at("sharedCounters"), isNewer ? 8 : Infinity).each((set) => {
    set.at("name").required().matches(dns1123LabelErrors);
    uniqueKey(set.at("name"), setNames);
    counterMap(set.at("counters"));
  });
  if (!isNewer) {
    total(
      spec.at("devices"),
      countersIn(devices.flatMap((each) => detailsOf(each).consumesCounters ?? [])),
      1024,
      "counters in devices",
    );
    total(spec.at("sharedCounters"), countersIn(sharedCounters), 32, "shared counters");
  } else if (sharedCounters && devices.length > 0)
    spec.invalid("only one of `sharedCounters` or `devices` is allowed", "");
}

function total(place: Field<unknown>, count: number, limit: number, noun: string): void {
  if (count > limit) place.invalid(`the total number of ${noun} must not exceed ${limit}`, count);
}

export function poolName(name: Field<string>): void {
  name
    .required()
    .maxBytes(253)
    .matches((text) => text.split("/").flatMap(dns1123SubdomainErrors));
}

/** Exactly one of the `choices` says which nodes have the devices. */
function placement(holder: Field<Placed>, choices: readonly (keyof Placed)[]): void {
  const quoted = (names: readonly string[]) => names.map((name) => `\`${name}\``).join(", ");
  holder
    .at("nodeName")
    .must((name) => name !== "", "must be either unset or set to a non-empty string")
    .optional()
    .matches(dns1123SubdomainErrors);
  holder.at("nodeSelector").check(nodeSelector);
  for (const flag of ["allNodes", "perDeviceNodeSelection"] as const)
    holder.at(flag).must(Boolean, "must be either unset or set to true");
  const chosen = choices.filter((name) => holder.value[name]);
  const rule = `exactly one of ${quoted(choices)} is required`;
  if (chosen.length === 0) holder.missing(rule);
  if (chosen.length > 1) holder.invalid(`${rule}, but multiple fields are set`, `{${quoted(chosen)}}`);
}

/** In the server's errors, a key that is longer than `limit` has its middle cut out. */
function keyedBy<T>(
  map: Field<Record<string, T> | undefined>,
  limit: number,
  keyRule: Rule<string>,
  rule?: Rule<T>,
): void {
  map.entries((entry, key) => {
    const [head, tail] = [Math.ceil((limit - 3) / 2), Math.floor((limit - 3) / 2)];
    const shown = key.length > limit ? entry.renamed({ key: `${key.slice(0, head)}...${key.slice(-tail)}` }) : entry;
    keyRule(shown.holding(key));
    rule?.(shown);
  });
}

function counterMap(map: Field<Record<string, Counter> | undefined>): void {
  const count = Object.keys(map.value ?? {}).length;
  if (count === 0) map.missing();
  if (count > 32 && map.release.has("device-rules-declarative")) map.tooMany(count, 32);
  keyedBy(map, 63, (name) => name.matches(dns1123LabelErrors));
}

function deviceDetails(device: Field<Device>, slice: ResourceSliceSpec): void {
  const { attributes = {}, capacity = {}, allowMultipleAllocations } = device.value;
  total(device, Object.keys(attributes).length + Object.keys(capacity).length, 32, "attributes and capacities");
  keyedBy(device.at("attributes"), 96, attributeName, attributeValue);
  keyedBy(device.at("capacity"), 96, attributeName, (each) => {
    if (allowMultipleAllocations) each.at("requestPolicy").check(requestPolicy, each.value.value ?? "0");
    else each.at("requestPolicy").absent("allowMultipleAllocations must be true");
  });
  limited(device.at("taints"), device.release.has("device-rules-declarative") ? 16 : 4).each(deviceTaint);
  consumedCounters(device, slice);
  if (slice.perDeviceNodeSelection) placement(device, NODE_CHOICES);
  else if (membersSet(device, NODE_CHOICES).length > 0) {
    device.invalid(
      "`nodeName`, `nodeSelector` and `allNodes` can only be set if `perDeviceNodeSelection` is set to true in the ResourceSlice spec",
      null,
    );
  }
  bindingConditions(device);
}

function attributeValue(attribute: Field<DeviceAttribute>): void {
  const count = Object.keys(attribute.value).length;
  const rule = "exactly one value must be specified";
  attribute.at("string").maxBytes(64);
  attribute
    .at("version")
    .must((text) => SEMANTIC_VERSION.test(text), "must be a string compatible with semver.org spec 2.0.0")
    .maxBytes(64);
  if (count === 0 && !attribute.release.has("device-rules-declarative")) attribute.missing(rule);
  else if (count !== 1) attribute.invalid(rule);
}

export function deviceTaint(taint: Field<DeviceTaint>): void {
  taint.at("key").matches(qualifiedNameErrors);
  taint.at("value").matches(labelValueErrors);
  taint
    .at("effect")
    .required()
    .oneOf(taint.release.has("device-rules-declarative") ? [...DEVICE_TAINT_EFFECTS, "None"] : DEVICE_TAINT_EFFECTS);
}

function consumedCounters(device: Field<Device>, { sharedCounters }: ResourceSliceSpec): void {
  // Newer releases keep the counters in other slices of the pool, and cannot follow the references.
  const isNewer = device.release.has("device-rules-declarative");
  const seen = new Set<string>();
  if (!isNewer) total(device, countersIn(device.value.consumesCounters), 32, "counters");
  limited(device.at("consumesCounters"), isNewer ? 2 : Infinity).each((use) => {
    const name = use.at("counterSet");
    uniqueKey(name, seen);
    name.required().matches(isNewer ? dns1123LabelErrors : () => []);
    counterMap(use.at("counters"));
    if (isNewer) return;
    const set = sharedCounters?.findLast((each) => each.name === name.value);
    if (!set) return name.invalid("must reference a counterSet defined in the ResourceSlice sharedCounters");
    use.at("counters").entries((counter, key) => {
      if (!getKey(set.counters, key))
        counter.renamed().invalid("must reference a counter defined in the ResourceSlice sharedCounters", key);
    });
  });
}

function bindingConditions(device: Field<Device>): void {
  const pair = ["bindingConditions", "bindingFailureConditions"] as const;
  for (const [name, other] of [pair, pair.toReversed()] as (typeof pair)[]) {
    limited(device.at(name).check(uniqueItems), 4).each((condition) => condition.matches(qualifiedNameErrors));
    if (!device.value[name] && device.value[other]) device.at(name).invalid(`${name} are required to use ${other}`);
  }
  device
    .at("bindingFailureConditions")
    .each((condition) =>
      condition.must(
        (name) => !device.value.bindingConditions?.includes(name),
        "bindingFailureConditions must not overlap with bindingConditions",
      ),
    );
}
