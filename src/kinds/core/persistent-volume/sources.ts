// The one source of storage that a PersistentVolume names.
import type { PersistentVolumeSpec, SecretReference } from "../../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../../api/names.js";
import { byteLength } from "../../../api/text.js";
import {
  awsDiskSource,
  azureDiskSource,
  csiDriverName,
  fibreChannelSource,
  flexSource,
  flockerSource,
  gceDiskSource,
  hostPathSource,
  iscsiSource,
  nfsSource,
  quobyteSource,
  requiring,
  storageOsSource,
} from "../../shared/volume-sources.js";
import { sameValue } from "../../toolkit/equality.js";
import type { Field, Rule } from "../../toolkit/field.js";
import { allRequired, membersSet } from "../../toolkit/members.js";
import { backstepErrors } from "../../toolkit/paths.js";

type Spec = PersistentVolumeSpec;

function secretReference(reference: Field<SecretReference>, source: Field<unknown>): void {
  const { release } = reference;
  for (const part of ["name", "namespace"] as const) {
    const format =
      part === "name" && release.has("csi-secret-names-are-subdomains") ? dns1123SubdomainErrors : dns1123LabelErrors;
    const field = reference.at(part).required();
    (release.has("misprinted-paths-mended") ? field : field.shownAs(source, part)).matches(format);
  }
}

/** In the order in which the server looks. */
const SOURCES = {
  hostPath: hostPathSource,
  gcePersistentDisk: (source) => gceDiskSource(source.renamed("persistentDisk")),
  awsElasticBlockStore: awsDiskSource,
  glusterfs(source) {
    allRequired(source, "endpoints", "path");
    source.at("endpointsNamespace").matches(dns1123LabelErrors);
  },
  flocker: flockerSource,
  nfs: nfsSource,
  rbd: requiring("monitors", "image"),
  quobyte: quobyteSource,
  cephfs: requiring("monitors"),
  iscsi(source) {
    iscsiSource(source);
    source.at("secretRef").check(requiring("name"));
  },
  cinder(source) {
    source.at("volumeID").required();
    source.at("secretRef").check(requiring("name", "namespace"));
  },
  fc: fibreChannelSource,
  flexVolume: flexSource,
  azureFile(source) {
    allRequired(source, "secretName", "shareName");
    if (source.value.secretNamespace === "") source.at("secretNamespace").missing();
  },
  vsphereVolume: requiring("volumePath"),
  photonPersistentDisk: requiring("pdID"),
  portworxVolume: requiring("volumeID"),
  azureDisk: azureDiskSource,
  scaleIO: requiring("gateway", "system", "volumeName"),
  local: (source) => source.at("path").required().matches(backstepErrors),
  storageos(source) {
    storageOsSource(source);
    source.at("secretRef").check(requiring("namespace"));
  },
  csi(source) {
    csiDriverName(source.at("driver"));
    source.at("volumeHandle").required();
    // Kubernetes oddity: `nodeStageSecretRef` is not among them.
    for (const use of ["controllerPublish", "controllerExpand", "nodePublish", "nodeExpand"] as const) {
      source.at(`${use}SecretRef`).check(secretReference, source);
    }
  },
} satisfies { [Name in keyof Spec]?: Rule<NonNullable<Spec[Name]>> };

const NAMES = Object.keys(SOURCES) as (keyof typeof SOURCES)[];

export function volumeSource(spec: Field<Spec>, volumeName: string): void {
  const present = membersSet(spec, NAMES);
  if (present.length === 0) spec.missing("must specify a volume type");
  present.forEach((name, i) => {
    const source = spec.at(name);
    // Kubernetes oddity: a flexVolume may stand beside a source that comes before it.
    if (i === 0 || name === "flexVolume") (SOURCES[name] as Rule<unknown>)(source);
    else source.renamed(name === "cephfs" ? "cephFS" : name).forbidden("may not specify more than 1 volume type");
  });
  const { iscsi } = spec.value;
  if (
    present[0] === "iscsi" &&
    iscsi?.initiatorName !== undefined &&
    byteLength(`${volumeName}:${iscsi.targetPortal}`) > 64
  ) {
    spec
      .at("iscsi")
      .at("targetPortal")
      .renamed("targetportal")
      .invalid(
        "Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters if iscsi.initiatorName is specified.",
      );
  }
  if (present[0] === "local" && !spec.value.nodeAffinity)
    spec.at("nodeAffinity").missing("Local volume requires node affinity");
}

/** A CSI volume that had no secret for expansion may gain one. */
export function keptSource(spec: Field<Spec>, stored: Spec): void {
  const { csi } = spec.value;
  const gains = csi && !stored.csi?.controllerExpandSecretRef;
  const now = gains ? { ...spec.value, csi: { ...csi, controllerExpandSecretRef: undefined } } : spec.value;
  const changed = NAMES.find((name) => !sameValue(now[name], stored[name]));
  if (changed)
    spec
      .at(changed)
      .renamed("persistentvolumesource")
      .forbidden("spec.persistentvolumesource is immutable after creation");
}
