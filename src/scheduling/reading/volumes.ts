// From a pod's volumes to the claims, persistent volumes and classes behind them.
import type { NodeSelectorTerm } from "../../api/generated/built-in.js";
import { getKey, type JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { labelsAt, mapAt, mapsAt, textAt, textsAt } from "../../manifest/fields.js";
import { ZONE_LABELS } from "../filters/volume-zone.js";
import type { Volume } from "../model.js";
import { eachAt, nodeTermsAt } from "./selectors.js";

export type StorageKind =
  "PersistentVolumeClaim" | "PersistentVolume" | "StorageClass.storage.k8s.io" | "CSINode.storage.k8s.io";

/** Reads an object of the input. Undefined if there is none, or if it is malformed. */
export type ReadObject<Kind> = <T>(
  groupKind: Kind,
  namespace: string,
  name: string,
  read: (manifest: Manifest) => T,
) => T | undefined;

type Place = Pick<Volume, "nodeTerms" | "zones" | "driver">;

/** Disks that a pod names itself, the field that identifies one, and whether pods that only read can share it. */
const DISKS = [
  ["gcePersistentDisk", "pdName", true],
  ["awsElasticBlockStore", "volumeID", false],
  ["iscsi", "iqn", true],
  ["rbd", "image", true],
] as const;

const NONE: readonly Volume[] = [];

function placeOfVolume({ metadata, spec: written }: Manifest): Place {
  const spec = mapAt(written, "spec");
  const labels = labelsAt(metadata?.labels, "metadata.labels");
  const zones = ZONE_LABELS.flatMap((key) => {
    const value = getKey(labels, key);
    return value ? [[key, value.split("__")] as const] : [];
  });
  return {
    nodeTerms: nodeTermsAt(mapAt(spec?.nodeAffinity, "spec.nodeAffinity")?.required, "spec.nodeAffinity.required"),
    zones,
    driver: textAt(mapAt(spec?.csi, "spec.csi")?.driver, "spec.csi.driver"),
  };
}

function placeOfClass({ allowedTopologies, provisioner }: Manifest): Place {
  const terms = eachAt(allowedTopologies, "allowedTopologies", ({ matchLabelExpressions }, path) => ({
    matchExpressions: eachAt(matchLabelExpressions, `${path}.matchLabelExpressions`, ({ key, values }, at) => ({
      key,
      operator: "In",
      values: textsAt(values, `${at}.values`),
    })),
  })) as NodeSelectorTerm[];
  return { nodeTerms: terms.length > 0 ? terms : undefined, driver: textAt(provisioner, "provisioner") };
}

export class VolumeReader {
  /** What the input lacks to say where a volume is. */
  readonly lacking: Map<Volume, string> = new Map();
  private readonly known = new Map<string, Volume>();

  constructor(private readonly read: ReadObject<StorageKind>) {}

  /** The volumes that bear on where a pod can run. */
  ofPod(spec: JsonObject, path: string, namespace: string): readonly Volume[] {
    let found: Volume[] | undefined;
    mapsAt(spec.volumes, `${path}.volumes`)?.forEach((written, i) => {
      const volume = this.one(written, `${path}.volumes.${i}`, namespace);
      if (volume && !found?.includes(volume)) (found ??= []).push(volume);
    });
    return found ?? NONE;
  }

  claim(namespace: string, name: string): Volume {
    const id = `PersistentVolumeClaim ${namespace}/${name}`;
    return remembered(
      this.known,
      id,
      () =>
        this.read("PersistentVolumeClaim", namespace, name, (claim) => this.readClaim(claim, name)) ?? this.unknown(id),
    );
  }

  private one(volume: JsonObject, path: string, namespace: string): Volume | undefined {
    if (volume.persistentVolumeClaim != null) {
      const at = `${path}.persistentVolumeClaim`;
      return this.claim(namespace, textAt(mapAt(volume.persistentVolumeClaim, at)?.claimName, `${at}.claimName`) ?? "");
    }
    if (volume.ephemeral != null) {
      const at = `${path}.ephemeral.volumeClaimTemplate`;
      const template = mapAt(mapAt(volume.ephemeral, `${path}.ephemeral`)?.volumeClaimTemplate, at);
      return { ...this.placeOfNew(mapAt(template?.spec, `${at}.spec`), `${at}.spec`), isBound: false, users: 0 };
    }
    for (const [field, identifier, canBeShared] of DISKS) {
      if (volume[field] == null) continue;
      const disk = mapAt(volume[field], `${path}.${field}`);
      if (canBeShared && disk?.readOnly === true) return undefined;
      const id = `${field} ${JSON.stringify([disk?.pool, disk?.[identifier]])}`;
      return remembered(this.known, id, () => ({ isBound: true, exclusiveIn: "node", users: 0 }));
    }
    return undefined;
  }

  private readClaim(claim: Manifest, name: string): Volume {
    const spec = mapAt(claim.spec, "spec");
    const volumeName = textAt(spec?.volumeName, "spec.volumeName");
    const place = volumeName
      ? this.read("PersistentVolume", "", volumeName, placeOfVolume)
      : this.placeOfNew(spec, "spec");
    const isLost = mapAt(claim.status, "status")?.phase === "Lost";
    const fault = isLost
      ? `persistentvolumeclaim "${name}" bound to non-existent persistentvolume "${volumeName}"`
      : claim.metadata?.deletionTimestamp && `persistentvolumeclaim "${name}" is being deleted`;
    if (place === undefined && !fault) return this.unknown(`PersistentVolume ${volumeName}`);
    const exclusiveIn = textsAt(spec?.accessModes, "spec.accessModes")?.includes("ReadWriteOncePod")
      ? "cluster"
      : undefined;
    return { ...place, isBound: Boolean(volumeName), exclusiveIn, fault: fault || undefined, users: 0 };
  }

  /** A claim with no volume yet is taken to get one wherever its class allows. */
  private placeOfNew(spec: JsonObject | undefined, path: string): Place {
    const name = textAt(spec?.storageClassName, `${path}.storageClassName`);
    return (name && this.read("StorageClass.storage.k8s.io", "", name, placeOfClass)) || {};
  }

  private unknown(what: string): Volume {
    const volume = { isBound: false, users: 0 };
    this.lacking.set(volume, what);
    return volume;
  }
}
