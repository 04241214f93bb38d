import { FLAG, type Fields, one, record, SELECTOR, type Shape, several, some } from "./shapes.js";

const SECRET = { name: "credentials" };
const DISK: Fields = { fsType: "ext4", readOnly: FLAG };
const PATH = one("a", "a/b", "b", "c/", "d");
const ITEMS = [record({ key: "k", path: PATH }, { mode: 0o400 }), { key: "l", path: PATH }];
const DOWNWARD = some({
  items: [
    record({ path: PATH, fieldRef: record({ fieldPath: "metadata.name" }, { apiVersion: "v1" }) }, { mode: 0o400 }),
    { path: "cpu", resourceFieldRef: record({ containerName: "app", resource: "limits.cpu" }, { divisor: "1m" }) },
  ],
});

export const CLAIM_SPEC: Shape = record(
  {
    accessModes: ["ReadWriteOnce"],
    resources: record(
      { requests: { storage: one("1Gi", "1.1Gi", "500Mi", "20G", "1500u") } },
      {},
      { limits: { storage: "100.0001Gi" } },
    ),
  },
  { storageClassName: one("", "fast", "fixed"), volumeMode: one("Block", "Filesystem") },
  {
    selector: SELECTOR,
    volumeName: "disk",
    volumeAttributesClassName: "gold",
    dataSource: one(
      { kind: "PersistentVolumeClaim", name: "origin" },
      { apiGroup: "snapshot.storage.k8s.io", kind: "VolumeSnapshot", name: "origin" },
      { apiGroup: "example.com", kind: "Seed", name: "origin" },
    ),
    dataSourceRef: record({ apiGroup: "example.com", kind: "Seed", name: "origin" }, { namespace: "other" }),
  },
);

/** The sources that a Pod's volume and a PersistentVolume share. */
export const SHARED_SOURCES: Fields = {
  hostPath: record({ path: "/data" }, { type: "Directory" }),
  nfs: record({ server: "files", path: "/" }, { readOnly: FLAG }),
  awsElasticBlockStore: record({ volumeID: "v" }, { ...DISK, partition: 1 }),
  gcePersistentDisk: record({ pdName: "v" }, { ...DISK, partition: 1 }),
  azureDisk: record(
    { diskName: "d", diskURI: "https://example.com/d.vhd" },
    { ...DISK, cachingMode: "None", kind: "Dedicated" },
  ),
  azureFile: record({ secretName: "s", shareName: "s" }, { readOnly: FLAG }),
  cephfs: record({ monitors: ["m"] }, { path: "/", user: "u", secretRef: SECRET }),
  cinder: record({ volumeID: "v" }, DISK),
  fc: record({ targetWWNs: ["w"], lun: 1 }, DISK),
  flexVolume: record({ driver: "example.com/flex" }, { ...DISK, options: { a: "b" } }),
  flocker: { datasetName: "d" },
  glusterfs: { endpoints: "e", path: "p" },
  iscsi: record({ targetPortal: "portal:3260", iqn: "iqn.2001-04.com.example:disk", lun: 1 }, { iscsiInterface: "i" }),
  photonPersistentDisk: { pdID: "d" },
  portworxVolume: { volumeID: "v" },
  quobyte: { registry: "registry:7861", volume: "v" },
  rbd: record({ monitors: ["m"], image: "i" }, { pool: "p", user: "u", keyring: "/k" }),
  scaleIO: record(
    { gateway: "g", system: "s", volumeName: "v", secretRef: SECRET },
    { storageMode: "ThickProvisioned" },
  ),
  storageos: { volumeName: "v" },
  vsphereVolume: { volumePath: "p" },
};

const COMMON_SOURCES: Fields = {
  emptyDir: some({ medium: "Memory", sizeLimit: one("1Gi", "0.0001") }),
  secret: record({ secretName: one("credentials", "other") }, { items: ITEMS, defaultMode: 0o440, optional: FLAG }),
  configMap: record({ name: "settings" }, { items: ITEMS, defaultMode: 0o440, optional: FLAG }),
  downwardAPI: DOWNWARD,
  projected: some({
    defaultMode: 0o440,
    sources: several(
      [
        { serviceAccountToken: record({ path: one("token", "a") }, { audience: "vault", expirationSeconds: 900 }) },
        { configMap: record({ name: "settings" }, { items: ITEMS }) },
        { secret: record(SECRET, { items: ITEMS }) },
        { downwardAPI: DOWNWARD },
        one({}, { clusterTrustBundle: { name: "roots", path: "roots" } }),
        { podCertificate: { signerName: "example.com/signer", keyType: "ED25519", credentialBundlePath: "bundle" } },
      ],
      3,
    ),
  }),
  persistentVolumeClaim: record({ claimName: "data" }, { readOnly: FLAG }),
  ephemeral: { volumeClaimTemplate: record({ spec: CLAIM_SPEC }, { metadata: { labels: { a: "b" } } }) },
  csi: record({ driver: "csi.example.com" }, { ...DISK, nodePublishSecretRef: SECRET }),
  image: record({ reference: "data:1" }, { pullPolicy: "Never" }),
  gitRepo: { repository: "https://example.com/a.git" },
};

const volumeOf = (name: string, sources: Fields): Shape =>
  one({ name }, ...Object.entries(sources).map(([field, source]) => ({ name, [field]: source })));

/** The first is always there, so that containers can mount it. */
export const VOLUMES: Shape = one(
  [volumeOf("data", COMMON_SOURCES)],
  [volumeOf("data", COMMON_SOURCES), volumeOf("more", COMMON_SOURCES), volumeOf("disk", SHARED_SOURCES)],
  [volumeOf("data", SHARED_SOURCES), volumeOf("kube-api-access-own", SHARED_SOURCES)],
);
