// What one object takes of a quota.
import type { PersistentVolumeClaim, Pod, Service } from "../../api/generated/built-in.js";
import { listAt, valueAt } from "../../api/json.js";
import { type KubeObject, qualified } from "../../api/manifest.js";
import { compareQuantities, type Quantity, roundUpQuantity } from "../../api/quantity.js";
import { amountOf } from "../../kinds/shared/resource-list.js";
import type { Release } from "../../releases/release.js";
import type { Kind } from "../../schema/kind.js";
import { type Amounts, count, plus } from "./amounts.js";
import { POD_LIMITS, podScopes, podUsage } from "./pods.js";

/** The scopes that an object is in, each with the names that a selector can ask for. */
export type Scopes = ReadonlyMap<string, readonly string[]>;

export interface Charge {
  readonly usage: Amounts;
  /** Undefined for a kind that no quota with a scope takes in. */
  readonly scopes: Scopes | undefined;
}

/** How a kind is measured, besides being counted. */
interface Meter<T> {
  /** The limits that are about it. */
  readonly limits: RegExp;
  usage(object: T, release: Release): Amounts;
  scopes?(object: T, release: Release): Scopes | undefined;
}

const PER_STORAGE_CLASS = ".storageclass.storage.k8s.io/";
/** What a request for all devices is taken to come to. */
const MOST_DEVICES = 32;

function serviceUsage({ spec: { type, ports = [], allocateLoadBalancerNodePorts } }: Service): Amounts {
  const isBalanced = type === "LoadBalancer";
  const exposed =
    isBalanced && allocateLoadBalancerNodePorts === false ? ports.filter(({ nodePort }) => nodePort) : ports;
  return new Map([
    ["services", count(1)],
    ["services.loadbalancers", count(isBalanced ? 1 : 0)],
    ["services.nodeports", count(isBalanced || type === "NodePort" ? exposed.length : 0)],
  ]);
}

function claimUsage({ metadata, spec, status }: PersistentVolumeClaim, release: Release): Amounts {
  const allocated = release.has("RecoverVolumeExpansionFailure") ? status.allocatedResources?.storage : undefined;
  const sizes = [spec.resources.requests?.storage, allocated].flatMap((size) => (size ? [amountOf(size)] : []));
  const [size] = sizes.sort((left, right) => compareQuantities(right, left));
  const className = metadata.annotations?.["volume.beta.kubernetes.io/storage-class"] ?? spec.storageClassName;
  const usage = new Map<string, Quantity>();
  for (const prefix of className ? ["", className + PER_STORAGE_CLASS] : [""]) {
    usage.set(`${prefix}persistentvolumeclaims`, count(1));
    if (size) usage.set(`${prefix}requests.storage`, roundUpQuantity(size, 0));
  }
  return usage;
}

function claimScopes({ spec, status }: PersistentVolumeClaim, release: Release): Scopes | undefined {
  if (!release.has("quota-attributes-class-scope") || !release.has("VolumeAttributesClass")) return undefined;
  const names = [
    spec.volumeAttributesClassName,
    status.currentVolumeAttributesClassName,
    status.modifyVolumeStatus?.targetVolumeAttributesClassName,
  ].flatMap((name) => name || []);
  return new Map(names.length > 0 ? [["VolumeAttributesClass", names]] : []);
}

/** Of a request's alternatives, the largest of each class counts. */
function deviceUsage(claim: KubeObject): Amounts {
  return listAt(claim, "spec", "devices", "requests").reduce<Amounts>((usage, request) => {
    const alternatives = listAt(request, "firstAvailable");
    const most = new Map<string, Quantity>();
    for (const each of alternatives.length > 0 ? alternatives : [valueAt(request, "exactly") ?? request]) {
      const name = `${valueAt(each, "deviceClassName")}.deviceclass.resource.k8s.io/devices`;
      const devices = count(
        valueAt(each, "allocationMode") === "All" ? MOST_DEVICES : Number(valueAt(each, "count") ?? 0),
      );
      if (devices.digits > (most.get(name)?.digits ?? 0n)) most.set(name, devices);
    }
    return plus(usage, most);
  }, new Map());
}

/** The four kinds whose count has a short name too. */
const counted = (name: string): Meter<never> => ({
  limits: new RegExp(`^${name}$`),
  usage: () => new Map([[name, count(1)]]),
});

export const METERS: ReadonlyMap<string, Meter<never>> = new Map<string, Meter<never>>([
  ["Pod", { limits: POD_LIMITS, usage: podUsage, scopes: podScopes } satisfies Meter<Pod>],
  ["Service", { limits: /^services(\.loadbalancers|\.nodeports)?$/, usage: serviceUsage }],
  [
    "PersistentVolumeClaim",
    {
      limits: /(^|\.storageclass\.storage\.k8s\.io\/)(persistentvolumeclaims|requests\.storage)$/,
      usage: claimUsage,
      scopes: claimScopes,
    },
  ],
  ["ResourceClaim.resource.k8s.io", { limits: /\.deviceclass\.resource\.k8s\.io\/devices$/, usage: deviceUsage }],
  ["ConfigMap", counted("configmaps")],
  ["Secret", counted("secrets")],
  ["ReplicationController", counted("replicationcontrollers")],
  ["ResourceQuota", counted("resourcequotas")],
]);

const countName = ({ resource, group }: Kind): string => `count/${qualified(resource, group)}`;

export function isLimitOn(kind: Kind, limit: string): boolean {
  return limit === countName(kind) || (METERS.get(kind.groupKind)?.limits.test(limit) ?? false);
}

/** `object` is decoded and defaulted. */
export function chargeOf(kind: Kind, object: KubeObject, release: Release): Charge {
  const meter = METERS.get(kind.groupKind) as Meter<KubeObject> | undefined;
  const usage = new Map(meter?.usage(object, release)).set(countName(kind), count(1));
  return { usage, scopes: meter?.scopes?.(object, release) };
}
