import type {
  CSIVolumeSource,
  EphemeralVolumeSource,
  GitRepoVolumeSource,
  ImageVolumeSource,
  Volume,
} from "../../../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../../../api/names.js";
import { byteLength, goQuote } from "../../../../api/text.js";
import { claimSpec } from "../../../shared/claim-spec.js";
import { templateMetadata } from "../../../shared/template-metadata.js";
import * as shared from "../../../shared/volume-sources.js";
import { requiring } from "../../../shared/volume-sources.js";
import type { Field, Rule } from "../../../toolkit/field.js";
import { signOf } from "../../../toolkit/numbers.js";
import { relativePathErrors } from "../../../toolkit/paths.js";
import { PULL_POLICIES } from "./containers.js";
import type { PodScope } from "./scope.js";
import { configMapVolume, downwardVolume, projectedVolume, secretVolume } from "./volume-files.js";

type Source = Exclude<keyof Volume, "name">;
type SourceRules = { readonly [Name in Source]: Rule<NonNullable<Volume[Name]>, [PodScope]> };

/** In the server's order, which decides which of two sources is checked and which is forbidden. */
const SOURCES: SourceRules = {
  emptyDir(source) {
    const limit = source.at("sizeLimit");
    if (signOf(limit.value ?? "0") < 0) limit.forbidden("SizeLimit field must be a valid resource quantity");
  },
  hostPath: shared.hostPathSource,
  gitRepo,
  gcePersistentDisk: (source) => shared.gceDiskSource(source.renamed("persistentDisk")),
  awsElasticBlockStore: shared.awsDiskSource,
  secret: secretVolume,
  nfs: shared.nfsSource,
  iscsi: shared.iscsiSource,
  glusterfs: requiring("endpoints", "path"),
  flocker: shared.flockerSource,
  persistentVolumeClaim: requiring("claimName"),
  rbd: requiring("monitors", "image"),
  cinder(source) {
    source.at("volumeID").required();
    source.at("secretRef").check(requiring("name"));
  },
  cephfs: requiring("monitors"),
  quobyte: shared.quobyteSource,
  downwardAPI: downwardVolume,
  fc: shared.fibreChannelSource,
  flexVolume: shared.flexSource,
  configMap: configMapVolume,
  azureFile: requiring("secretName", "shareName"),
  vsphereVolume: requiring("volumePath"),
  photonPersistentDisk: requiring("pdID"),
  portworxVolume: requiring("volumeID"),
  azureDisk: shared.azureDiskSource,
  storageos: shared.storageOsSource,
  projected: projectedVolume,
  scaleIO: requiring("gateway", "system", "volumeName"),
  csi,
  ephemeral,
  image,
};
const ORDER = Object.keys(SOURCES) as Source[];
/** Kubernetes oddity: how the error about a second source spells these. */
const MISSPELT: Partial<Record<Source, string>> = { cephfs: "cephFS", downwardAPI: "downwarAPI" };

/** Also fills in the scope's `volumes`. */
export function volumes(scope: PodScope, all: readonly Field<Volume>[]): void {
  const podName = scope.pod?.name;
  const generated = new Set(all.map(({ value }) => podName && value.ephemeral && `${podName}-${value.name}`));
  for (const volume of all) {
    const known = volume.errorCount;
    const name = volume.at("name");
    sources(volume, scope);
    name.required().matches(dns1123LabelErrors);
    if (scope.volumes.has(name.value)) name.duplicate();
    if (volume.errorCount === known) scope.volumes.set(name.value, volume.value);
    const detail = "must not reference a PVC that gets created for an ephemeral volume";
    volume
      .at("persistentVolumeClaim")
      .at("claimName")
      .must((claim) => !generated.has(claim), detail);
  }
}

function sources(volume: Field<Volume>, scope: PodScope): void {
  const { name, iscsi } = volume.value;
  const [first, ...others] = (Object.keys(volume.value) as (keyof Volume)[])
    .filter((key) => key !== "name")
    .sort((left, right) => ORDER.indexOf(left) - ORDER.indexOf(right));
  if (first === undefined) return volume.missing("must specify a volume type");
  volume.at(first).check(SOURCES[first] as Rule<object, [PodScope]>, scope);
  for (const other of others) {
    volume
      .at(other)
      .renamed(MISSPELT[other] ?? other)
      .forbidden("may not specify more than 1 volume type");
  }

  if (iscsi?.initiatorName !== undefined && byteLength(`${name}:${iscsi.targetPortal}`) > 64) {
    volume
      .at("name")
      .invalid(
        "Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters if iscsi.initiatorName is specified.",
      );
  }
  if (first === "ephemeral" && scope.pod?.name && name) {
    const claim = `${scope.pod.name}-${name}`;
    for (const each of dns1123SubdomainErrors(claim)) volume.at("name").invalid(`PVC name ${goQuote(claim)}: ${each}`);
  }
}

function gitRepo(source: Field<GitRepoVolumeSource>): void {
  source.at("repository").required();
  source.at("directory").matches(relativePathErrors);
}

function csi(source: Field<CSIVolumeSource>): void {
  shared.csiDriverName(source.at("driver"));
  // Kubernetes oddity: an invalid name is reported without the struct that it stands in.
  source.at("nodePublishSecretRef").check((secret) => {
    secret.at("name").required().shownAs(source, "name").matches(dns1123SubdomainErrors);
  });
}

function ephemeral(source: Field<EphemeralVolumeSource>): void {
  const template = source.at("volumeClaimTemplate").required();
  template.at("spec").check(claimSpec);
  template.at("metadata").check(templateMetadata);
}

function image(source: Field<ImageVolumeSource>, { pod }: PodScope): void {
  if (pod) source.at("reference").required();
  source.at("pullPolicy").required().oneOf(PULL_POLICIES);
}
