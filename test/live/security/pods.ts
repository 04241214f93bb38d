// Valid Pods that vary in everything that Pod Security and PodSecurityPolicy look at.
import fc from "fast-check";
import type { Container, ObjectMeta, PodSpec, SecurityContext } from "../../../src/api/generated/built-in.js";
import { cloneJson } from "../../../src/api/json.js";
import { containersOf } from "../../../src/api/pod.js";
import { APP_ARMOR_PREFIX, SECCOMP_CONTAINER_PREFIX, SECCOMP_POD_KEY } from "../../../src/api/security-profiles.js";
import { onceIn, someOf } from "./arbitrary.js";

export type Template = { metadata: ObjectMeta; spec: PodSpec };

export const CAPABILITIES: readonly string[] = [
  "ALL",
  "NET_BIND_SERVICE",
  "CHOWN",
  "KILL",
  "NET_RAW",
  "SYS_ADMIN",
  "chown",
];
export const PROFILES: readonly string[] = ["runtime/default", "unconfined", "localhost/a", "localhost/b"];
export const RUNTIME_CLASSES: readonly string[] = ["runc", "gvisor"];
export const ids: fc.Arbitrary<number> = fc.constantFrom(0, 1, 100, 150, 200, 1000);

export const seLinuxOptions: fc.Arbitrary<NonNullable<SecurityContext["seLinuxOptions"]>> = fc.record({
  level: onceIn(2, fc.constantFrom("s0", "s0:c1,c2", "s0:c2,c1", "s1:c1,c2", "s0:")),
  type: onceIn(2, fc.constantFrom("container_t", "container_kvm_t", "container_engine_t", "spc_t", "other_t")),
  user: onceIn(5, fc.constant("system_u")),
  role: onceIn(5, fc.constant("system_r")),
});

const SYSCTLS = [
  "kernel.shm_rmid_forced",
  "kernel.msgmax",
  "kernel.sem",
  "net.core.somaxconn",
  "net.ipv4.ip_local_port_range",
  "net.ipv4.ip_local_reserved_ports",
  "net.ipv4.ip_unprivileged_port_start",
  "net.ipv4.ping_group_range",
  "net.ipv4.tcp_fin_timeout",
  "net.ipv4.tcp_keepalive_intvl",
  "net.ipv4.tcp_keepalive_probes",
  "net.ipv4.tcp_keepalive_time",
  "net.ipv4.tcp_rmem",
  "net.ipv4.tcp_wmem",
  "net.ipv4.tcp_syncookies",
  "net/ipv4/tcp_syncookies",
];

const profileField = fc.constantFrom(
  { type: "RuntimeDefault" },
  { type: "Unconfined" },
  { type: "Localhost", localhostProfile: "a" },
);
const namespaceFile = { path: "namespace", fieldRef: { fieldPath: "metadata.namespace" } };

const projection = someOf(
  [
    { serviceAccountToken: { path: "token" } },
    { serviceAccountToken: { path: "vault", audience: "vault" } },
    { configMap: { name: "kube-root-ca.crt" } },
    { configMap: { name: "settings" } },
    { downwardAPI: { items: [namespaceFile] } },
    { downwardAPI: { items: [{ ...namespaceFile, path: "other" }] } },
    { secret: { name: "keys" } },
  ],
  2,
);

const volumeSource = fc.oneof(
  fc
    .constantFrom("/", "/var", "/var/", "/var/log", "/var/log/app", "/variant", "//var", "/var//", "/etc")
    .map((path) => ({ hostPath: { path } })),
  projection.map((sources) => ({ projected: { sources } })),
  fc
    .constantFrom("a.example.com", "b.example.com")
    .chain((driver) => fc.constantFrom({ csi: { driver } }, { flexVolume: { driver } })),
  fc.constantFrom(
    {},
    { emptyDir: {} },
    { secret: { secretName: "keys" } },
    { configMap: { name: "settings" } },
    { downwardAPI: {} },
    { persistentVolumeClaim: { claimName: "data" } },
    { nfs: { server: "nfs", path: "/" } },
    { cephfs: { monitors: ["ceph"] } },
    { gitRepo: { repository: "repository" } },
  ),
);

/** `rarity`: about one field in that many is set. */
function templates(minor: number, rarity: number): fc.Arbitrary<Template> {
  const maybe = <T>(value: fc.Arbitrary<T>) => onceIn(rarity, value);
  const flag = maybe(fc.boolean());
  const shared = {
    runAsUser: maybe(ids),
    runAsGroup: maybe(ids),
    runAsNonRoot: flag,
    seLinuxOptions: maybe(seLinuxOptions),
    seccompProfile: maybe(profileField),
    appArmorProfile: minor >= 30 ? maybe(profileField) : fc.constant(undefined),
  };
  const handler = fc
    .record({ port: fc.constant(80), host: onceIn(2, fc.constantFrom("a.example.com", "b.example.com")) })
    .chain((target) => fc.constantFrom({ httpGet: target }, { tcpSocket: target }));
  const container = (name: string, ports: number[]): fc.Arbitrary<Container> =>
    fc.record({
      name: fc.constant(name),
      image: fc.constant("app:1"),
      resources: fc.constant({}),
      ports: maybe(
        someOf(ports).chain((chosen) =>
          fc
            .boolean()
            .map((host) => chosen.map((port) => ({ containerPort: port, hostPort: host ? port : undefined }))),
        ),
      ),
      volumeMounts: onceIn(
        2,
        fc.boolean().map((readOnly) => [{ name: "v0", mountPath: "/data", readOnly }]),
      ),
      ...(name !== "init" && {
        startupProbe: maybe(handler),
        livenessProbe: maybe(handler),
        lifecycle: maybe(fc.record({ preStop: handler })),
      }),
      securityContext: fc.option(
        fc.record({
          ...shared,
          privileged: flag,
          allowPrivilegeEscalation: flag,
          readOnlyRootFilesystem: flag,
          procMount: maybe(fc.constantFrom("Default", "Unmasked")),
          capabilities: maybe(
            fc.record({
              add: onceIn(2, someOf(CAPABILITIES)),
              drop: onceIn(2, fc.array(fc.constantFrom(...CAPABILITIES), { maxLength: 3 })),
            }),
          ),
        }),
        { nil: undefined },
      ),
    });
  const seccompName = fc.constantFrom(...PROFILES, "docker/default");
  return fc
    .record({
      metadata: fc.record({
        annotations: fc.record({
          [SECCOMP_POD_KEY]: maybe(seccompName),
          [`${SECCOMP_CONTAINER_PREFIX}web`]: maybe(seccompName),
          [`${APP_ARMOR_PREFIX}web`]: maybe(fc.constantFrom(...PROFILES, "")),
        }),
      }),
      spec: fc.record({
        containers: fc
          .tuple(container("web", [80, 443, 8080]), onceIn(3, container("aid", [22, 9000])))
          .map((list) => list.filter((each) => each !== undefined)),
        initContainers: onceIn(3, fc.tuple(container("init", [53, 8081]))),
        volumes: onceIn(
          2,
          fc
            .array(volumeSource, { maxLength: 3 })
            .map((list) => list.map((source, i) => ({ name: `v${i}`, ...source }))),
        ),
        hostNetwork: flag,
        hostPID: flag,
        hostIPC: flag,
        runtimeClassName: maybe(fc.constantFrom(...RUNTIME_CLASSES)),
        securityContext: fc.record({
          ...shared,
          fsGroup: maybe(ids),
          supplementalGroups: maybe(fc.array(ids, { maxLength: 2 })),
          sysctls: maybe(someOf(SYSCTLS).map((names) => names.map((name) => ({ name, value: "1" })))),
        }),
      }),
    })
    .map((template) => cloneJson(template as unknown as Template));
}

/** Fills in what the restricted level asks for, wherever the Pod does not say otherwise. */
function harden({ spec }: Template): void {
  spec.securityContext = { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" }, ...spec.securityContext };
  for (const container of containersOf(spec)) {
    container.securityContext = {
      allowPrivilegeEscalation: false,
      capabilities: { drop: ["ALL"] },
      ...container.securityContext,
    };
  }
}

/** A Windows Pod may set none of the Linux fields. */
function moveToWindows({ metadata, spec }: Template, hostProcess: boolean): void {
  const windowsOptions = hostProcess ? { hostProcess } : undefined;
  metadata.annotations = {};
  Object.assign(spec, { os: { name: "windows" }, hostNetwork: hostProcess, hostPID: false, hostIPC: false });
  spec.securityContext = { runAsNonRoot: spec.securityContext?.runAsNonRoot, windowsOptions };
  for (const container of containersOf(spec)) {
    container.securityContext = container.securityContext && {
      runAsNonRoot: container.securityContext.runAsNonRoot,
      windowsOptions,
    };
  }
}

/** Takes out the combinations that the server's own validation refuses. */
function makeValid({ metadata: { annotations = {} }, spec }: Template, minor: number): void {
  const context = spec.securityContext ?? {};
  if (context.seccompProfile) delete annotations[SECCOMP_POD_KEY];
  if (context.appArmorProfile) delete annotations[`${APP_ARMOR_PREFIX}web`];
  if (spec.hostNetwork || spec.hostIPC) delete context.sysctls;
  if (minor < 25) context.sysctls &&= context.sysctls.filter(({ name }) => !name.includes("/"));
  for (const container of containersOf(spec)) {
    const own = container.securityContext ?? {};
    if (!spec.volumes?.length) delete container.volumeMounts;
    if (own.privileged) delete own.allowPrivilegeEscalation;
    if (own.seccompProfile) delete annotations[SECCOMP_CONTAINER_PREFIX + container.name];
    if (own.appArmorProfile) delete annotations[APP_ARMOR_PREFIX + container.name];
    if (own.procMount === "Unmasked" && minor >= 33) {
      if (spec.hostNetwork || spec.hostPID || spec.hostIPC) delete own.procMount;
      else spec.hostUsers = false;
    }
  }
}

export function podTemplates(minor: number): fc.Arbitrary<Template> {
  const template = fc.oneof(templates(minor, 3), templates(minor, 8), templates(minor, 25));
  return fc
    .tuple(template, onceIn(3, fc.constant(true)), onceIn(12, fc.boolean()))
    .map(([pod, hardened, hostProcess]) => {
      if (hardened) harden(pod);
      if (hostProcess !== undefined) moveToWindows(pod, hostProcess);
      makeValid(pod, minor);
      return pod;
    });
}
