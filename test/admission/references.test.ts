// What a Pod needs in order to be created, and to start.
import { describe, expect, test } from "vitest";
import { createCluster, type JsonObject, type Manifest, memoryHost, runCheck } from "../../src/index.js";

function web(spec: JsonObject = {}, container: JsonObject = {}): Manifest {
  const labels = { app: "web" };
  const template = {
    metadata: { labels },
    spec: { containers: [{ name: "main", image: "app:1", ...container }], ...spec },
  };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "web" },
    spec: { selector: { matchLabels: labels }, template },
  };
}

function object(kind: string, name: string, rest: JsonObject = {}, apiVersion = "v1"): Manifest {
  return { apiVersion, kind, metadata: { name, namespace: "default" }, ...rest };
}

describe.each([
  [
    "serviceAccountName",
    "service-account-assumed",
    'error looking up service account default/gone: serviceaccount "gone" not found',
  ],
  ["priorityClassName", "class-assumed", "no PriorityClass with name gone was found"],
  ["runtimeClassName", "class-assumed", 'pod rejected: RuntimeClass "gone" not found'],
])("a %s that names nothing", (field, code, refusal) => {
  const podOf = (complete: boolean) => createCluster([], { complete }).check([web({ [field]: "gone" })]).results[1];

  test("gets a note", () => {
    expect(podOf(false)).toMatchObject({ allowed: true, notes: [{ code, unchecked: false }] });
  });

  test("is refused once where the cluster is whole", () => {
    const denials = podOf(true)?.findings.filter(({ action }) => action === "deny");
    expect(denials).toMatchObject([{ message: expect.stringContaining(refusal) }]);
  });
});

describe("a ConfigMap, Secret or claim", () => {
  function missing(input: Manifest[], state: Manifest[] = [], complete = false): string[] {
    const { notes, summary } = createCluster(state, { complete }).check(input);
    expect(summary.denied).toBe(0);
    return notes.filter(({ code }) => code === "reference-missing").map(({ message }) => message);
  }

  const fromSecret = (more: JsonObject = {}) => web({}, { envFrom: [{ secretRef: { name: "db-app", ...more } }] });
  const withKey = (key: string) =>
    web({}, { env: [{ name: "A", valueFrom: { configMapKeyRef: { name: "settings", key } } }] });
  const mounting = (source: JsonObject, volumeMounts = [{ name: "a", mountPath: "/a" }]) =>
    web({ volumes: [{ name: "a", ...source }] }, { volumeMounts });
  const settings = object("ConfigMap", "settings", { data: { colour: "blue" } });

  test("is missed where the cluster is whole, or the input has its namespace or others of its kind", () => {
    expect(missing([fromSecret()], [], true)).toEqual([
      'Deployment "web" cannot start without Secret default/db-app, which does not exist.',
    ]);
    expect(missing([fromSecret(), object("Secret", "db")])).toEqual([expect.stringContaining("is not in the input")]);
    expect(
      missing([fromSecret(), { apiVersion: "v1", kind: "Namespace", metadata: { name: "default" } }]),
    ).toHaveLength(1);
  });

  test("is not missed in a fragment, or beside what deploys unseen objects", () => {
    const release = object("HelmRelease", "cache", {}, "helm.toolkit.fluxcd.io/v2");
    expect(missing([fromSecret(), settings])).toEqual([]);
    expect(missing([fromSecret(), fromSecret({ name: "cache" }), object("Secret", "other")])).toEqual([]);
    expect(missing([fromSecret(), object("Secret", "other"), release])).toEqual([]);
  });

  test("may come before its Pod, after it, or as state", () => {
    const secret = object("Secret", "db-app");
    expect(missing([secret, fromSecret()], [], true)).toEqual([]);
    expect(missing([fromSecret(), secret], [], true)).toEqual([]);
    expect(missing([fromSecret()], [secret], true)).toEqual([]);
  });

  test("is read from the files of the state", async () => {
    const files = { "new.json": JSON.stringify(withKey("color")), "state.json": JSON.stringify(settings) };
    const { notes } = await runCheck(
      { paths: ["new.json"], policies: ["state.json"], complete: true },
      memoryHost(files),
    );
    expect(notes).toContainEqual(
      expect.objectContaining({
        message: expect.stringContaining('key "color"'),
        source: expect.objectContaining({ file: "new.json" }),
      }),
    );
  });

  test("is missed once it is pruned", () => {
    const notesWith = (prune: boolean) =>
      createCluster([], { complete: true })
        .check([withKey("colour")], { previous: [settings], prune })
        .notes.filter(({ code }) => code === "reference-missing");
    expect([notesWith(false).length, notesWith(true).length]).toEqual([0, 1]);
  });

  test("must have the key, as the input has it now", () => {
    expect(missing([withKey("colour"), settings])).toEqual([]);
    expect(
      missing([withKey("color"), settings], [object("ConfigMap", "settings", { data: { color: "red" } })]),
    ).toEqual([
      'Deployment "web" cannot start without the key "color" of ConfigMap default/settings, which does not have it; did you mean "colour"?',
    ]);
    expect(missing([withKey("color")], [settings])).toHaveLength(1);
  });

  test("is needed by a volume", () => {
    const sources: JsonObject[] = [
      { secret: { secretName: "a" } },
      { configMap: { name: "settings", items: [{ key: "size", path: "size" }] } },
      { projected: { sources: [{ configMap: { name: "a" } }] } },
      { persistentVolumeClaim: { claimName: "a" } },
    ];
    for (const source of sources) expect(missing([mounting(source)], [settings], true)).toHaveLength(1);
  });

  test("is not needed if it is optional, not mounted, or in every namespace", () => {
    const idle = [
      fromSecret({ optional: true }),
      mounting({ secret: { secretName: "a" } }, []),
      mounting({ configMap: { name: "kube-root-ca.crt" } }),
    ];
    expect(missing(idle, [], true)).toEqual([]);
  });

  test.each([
    object("Certificate", "tls", { spec: { secretName: "db-app" } }, "cert-manager.io/v1"),
    object("ExternalSecret", "vault", { spec: { target: { name: "db-app" } } }, "external-secrets.io/v1"),
    object("SealedSecret", "db-app", {}, "bitnami.com/v1alpha1"),
    object("Cluster", "db", {}, "postgresql.cnpg.io/v1"),
  ])("is left to the operator of a $kind", (maker) => {
    expect(missing([fromSecret(), maker], [], true)).toEqual([]);
    expect(missing([fromSecret({ name: "other" }), maker], [], true)).toHaveLength(1);
  });

  test("is left to a StatefulSet's claim template", () => {
    const claim = {
      metadata: { name: "data" },
      spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
    };
    const set = object(
      "StatefulSet",
      "db",
      { spec: { ...(web().spec as JsonObject), volumeClaimTemplates: [claim] } },
      "apps/v1",
    );
    expect(missing([mounting({ persistentVolumeClaim: { claimName: "data-db-0" } }), set], [], true)).toEqual([]);
  });
});
