import fc from "fast-check";
import type { JsonObject } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import {
  APP_ARMOR_ALLOWED_KEY,
  APP_ARMOR_DEFAULT_KEY,
  SECCOMP_ALLOWED_KEY,
  SECCOMP_DEFAULT_KEY,
} from "../../../src/api/security-profiles.js";
import { onceIn, someOf } from "./arbitrary.js";
import { CAPABILITIES, ids, PROFILES, RUNTIME_CLASSES, seLinuxOptions } from "./pods.js";

export type PolicyBody = { annotations: Record<string, string | undefined>; spec: JsonObject };

export function policyNamed(name: string, { annotations, spec }: PolicyBody): Manifest {
  const metadata = { name, annotations: annotations as Record<string, string> };
  return { apiVersion: "policy/v1beta1", kind: "PodSecurityPolicy", metadata, spec };
}

const anyId = { rule: "RunAsAny" };

/** Admits every Pod, and sets no default. */
export const OPEN_POLICY: PolicyBody = {
  annotations: { [SECCOMP_ALLOWED_KEY]: "*" },
  spec: {
    privileged: true,
    hostNetwork: true,
    hostPID: true,
    hostIPC: true,
    hostPorts: [{ min: 0, max: 65535 }],
    volumes: ["*"],
    allowedCapabilities: ["*"],
    allowedUnsafeSysctls: ["*"],
    runAsUser: anyId,
    seLinux: anyId,
    fsGroup: anyId,
    supplementalGroups: anyId,
  },
};

const range = fc.tuple(ids, ids).map((ends) => ({ min: Math.min(...ends), max: Math.max(...ends) }));
const ranges = fc.array(range, { minLength: 1, maxLength: 2 });
const sometimesNone = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 15 });
const strategy = (rules: string[], list: fc.Arbitrary<JsonObject[] | undefined>) =>
  fc.record({ rule: fc.constantFrom(...rules), ranges: list });
const GROUP_RULES = ["MustRunAs", "MayRunAs"];
const VOLUME_TYPES = [
  "hostPath",
  "secret",
  "projected",
  "emptyDir",
  "configMap",
  "csi",
  "flexVolume",
  "cephFS",
  "nfs",
  "downwardAPI",
];
const DRIVERS = ["a.example.com", "b.example.com"];
const profileList = (extra: string[]) => someOf([...PROFILES, ...extra]).map((names) => names.join(","));

/** Each makes one part of the open policy stricter, or gives it a default. */
const restrictions: fc.Arbitrary<Partial<PolicyBody>>[] = [
  ...[
    fc.record({ runAsUser: strategy(["MustRunAs", "MustRunAsNonRoot"], sometimesNone(ranges)) }),
    fc.record({ runAsGroup: strategy(GROUP_RULES, ranges) }),
    fc.record({ fsGroup: strategy(GROUP_RULES, sometimesNone(ranges)) }),
    fc.record({ supplementalGroups: strategy(GROUP_RULES, sometimesNone(ranges)) }),
    fc.record({
      seLinux: fc.record({ rule: fc.constant("MustRunAs"), seLinuxOptions: sometimesNone(seLinuxOptions) }),
    }),
    fc.record({ privileged: fc.boolean(), hostNetwork: fc.boolean(), hostPID: fc.boolean(), hostIPC: fc.boolean() }),
    fc.record({
      hostPorts: someOf([
        { min: 80, max: 80 },
        { min: 0, max: 1023 },
        { min: 8080, max: 9000 },
        { min: 500, max: 20 },
      ]),
    }),
    fc.record({ volumes: someOf(VOLUME_TYPES, 9) }),
    fc.record({
      allowedHostPaths: fc.array(
        fc.record({
          pathPrefix: fc.constantFrom("/", "/var", "/var/", "/var/log", "/var//", "var"),
          readOnly: fc.boolean(),
        }),
        { maxLength: 3 },
      ),
      allowedFlexVolumes: someOf(DRIVERS.map((driver) => ({ driver }))),
      allowedCSIDrivers: someOf(DRIVERS.map((name) => ({ name }))),
    }),
    fc
      .tuple(someOf(CAPABILITIES), someOf(CAPABILITIES, 2), someOf(CAPABILITIES, 2))
      .map(([allowed, added, dropped]) => ({
        allowedCapabilities: allowed,
        defaultAddCapabilities: added,
        requiredDropCapabilities: dropped.filter((each) => !allowed.includes(each) && !added.includes(each)),
      })),
    fc.record({
      allowedUnsafeSysctls: someOf(["kernel.m*", "net.core.somaxconn", "net.ipv4.tcp_k*"]),
      forbiddenSysctls: someOf(["kernel.s*", "net.ipv4.tcp_syncookies", "net.ipv4.ip*"]),
    }),
    fc.constant({ readOnlyRootFilesystem: true }),
    fc.constantFrom(
      { allowPrivilegeEscalation: false },
      { defaultAllowPrivilegeEscalation: false },
      { defaultAllowPrivilegeEscalation: true },
    ),
    fc.record({ allowedProcMountTypes: someOf(["Default", "Unmasked"]) }),
    fc.oneof(fc.constant(["*"]), someOf(RUNTIME_CLASSES)).chain((names) =>
      fc.record({
        runtimeClass: fc.record({
          allowedRuntimeClassNames: fc.constant(names),
          defaultRuntimeClassName: fc.constantFrom(undefined, names[0] === "*" ? "runc" : names[0]),
        }),
      }),
    ),
  ].map((spec) => fc.record({ spec: spec as fc.Arbitrary<JsonObject> })),
  ...[
    fc.record({
      [SECCOMP_ALLOWED_KEY]: sometimesNone(profileList(["docker/default", "*"])),
      [SECCOMP_DEFAULT_KEY]: onceIn(2, fc.constantFrom(...PROFILES, "docker/default")),
    }),
    fc.record({
      [APP_ARMOR_ALLOWED_KEY]: onceIn(2, profileList([])),
      [APP_ARMOR_DEFAULT_KEY]: onceIn(2, fc.constantFrom(...PROFILES)),
    }),
  ].map((annotations) => fc.record({ annotations })),
];

function withChanges(changes: readonly (Partial<PolicyBody> | undefined)[]): PolicyBody {
  const all = [OPEN_POLICY, ...changes];
  return {
    annotations: Object.assign({}, ...all.map((change) => change?.annotations)),
    spec: Object.assign({}, ...all.map((change) => change?.spec)),
  };
}

const restricted = (rarity: number) => fc.tuple(...restrictions.map((each) => onceIn(rarity, each)));

export const validPolicies: fc.Arbitrary<PolicyBody> = fc
  .oneof(restricted(2), restricted(4), restricted(8))
  .map(withChanges);

const wildRanges = onceIn(
  2,
  fc.array(fc.record({ min: fc.integer({ min: -1, max: 2 }), max: fc.integer({ min: -1, max: 2 }) }), { maxLength: 2 }),
);
const wildStrategy = strategy([...GROUP_RULES, "RunAsAny", "MustRunAsNonRoot", ""], wildRanges);
const words = (...values: string[]) => fc.array(fc.constantFrom(...values), { maxLength: 3 });
const wildSysctls = words(
  "*",
  "",
  "net.*",
  "net*",
  "net.core.*",
  "net.core.somaxconn",
  "net",
  "a/b",
  "A",
  "*.a",
  "a-",
  "a.**",
  "a".repeat(254),
);
const wildProfiles = words(
  "*",
  "",
  "runtime/default",
  "docker/default",
  "unconfined",
  "localhost/",
  "localhost//a",
  "localhost/../a",
  "other",
).map((names) => names.join(","));

const mistakes: fc.Arbitrary<Partial<PolicyBody>> = fc.oneof(
  ...[
    fc.dictionary(fc.constantFrom("runAsUser", "runAsGroup", "fsGroup", "supplementalGroups"), wildStrategy, {
      maxKeys: 2,
    }),
    fc.record({
      seLinux: fc.record({ rule: fc.constantFrom("", "MayRunAs", "MustRunAs") }),
      volumes: words("*", "none", "cephfs", "cephFS"),
    }),
    fc.dictionary(
      fc.constantFrom("allowedCapabilities", "defaultAddCapabilities", "requiredDropCapabilities"),
      words("*", "ALL", "KILL"),
    ),
    fc.record({
      allowPrivilegeEscalation: onceIn(2, fc.boolean()),
      defaultAllowPrivilegeEscalation: onceIn(2, fc.boolean()),
    }),
    fc.record({
      allowedHostPaths: words("", "/a", "/a/../b", "..", "a..b").map((list) =>
        list.map((pathPrefix) => ({ pathPrefix })),
      ),
    }),
    fc.record({ allowedFlexVolumes: words("", "a").map((list) => list.map((driver) => ({ driver }))) }),
    fc.record({
      allowedCSIDrivers: words("", "A.example", "a_b", "a".repeat(64)).map((list) => list.map((name) => ({ name }))),
    }),
    fc.record({ allowedProcMountTypes: words("Default", "Unmasked", "Other") }),
    fc.record({ allowedUnsafeSysctls: wildSysctls, forbiddenSysctls: wildSysctls }),
    fc.record({
      runtimeClass: fc.record({
        allowedRuntimeClassNames: onceIn(2, words("*", "a", "b", "B", "")),
        defaultRuntimeClassName: onceIn(2, fc.constantFrom("*", "a", "B", "")),
      }),
    }),
  ].map((spec) => fc.record({ spec: spec as fc.Arbitrary<JsonObject> })),
  fc.record({
    annotations: fc.dictionary(
      fc.constantFrom(SECCOMP_ALLOWED_KEY, SECCOMP_DEFAULT_KEY, APP_ARMOR_ALLOWED_KEY, APP_ARMOR_DEFAULT_KEY),
      wildProfiles,
      { maxKeys: 2 },
    ),
  }),
);

/** About half of these are invalid. */
export const doubtfulPolicies: fc.Arbitrary<PolicyBody> = fc
  .tuple(restricted(8), mistakes)
  .map(([changes, mistake]) => withChanges([...changes, mistake]));
