// The sources of storage that a Pod's volume and a PersistentVolume check alike.
import type * as api from "../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import type { Field, Rule } from "../toolkit/field.js";
import { allRequired } from "../toolkit/members.js";
import { backstepErrors } from "../toolkit/paths.js";

const HOST_PATH_TYPES = [
  "",
  "BlockDevice",
  "CharDevice",
  "Directory",
  "DirectoryOrCreate",
  "File",
  "FileOrCreate",
  "Socket",
];
const REGISTRY_RULE = "must be a host:port pair or multiple pairs separated by commas";
const HOST_AND_PORT = /^(?:[^:[\]]*|\[[^[\]]*\]):[^:[\]]*$/;
const ISCSI_NAMES: Readonly<Record<string, RegExp>> = {
  iqn: /iqn\.\d{4}-\d{2}\.[A-Za-z0-9.-]+:[^,;*&$| \t\n\f\r]+$/,
  eui: /^eui.[A-Za-z0-9]{16}$/,
  naa: /^naa.[A-Za-z0-9]{32}$/,
};

/** The rule of a source that only has fields that must be there. */
export function requiring<Name extends string>(...names: Name[]): Rule<Partial<Record<Name, unknown>>> {
  return (source) => allRequired(source, ...names);
}

export function hostPathSource(source: Field<api.HostPathVolumeSource>): void {
  if (source.at("path").required().matches(backstepErrors).isSet) source.at("type").oneOf(HOST_PATH_TYPES);
}

export function gceDiskSource(source: Field<api.GCEPersistentDiskVolumeSource>): void {
  source.at("pdName").required();
  source.at("partition").between(1, 255);
}

export function awsDiskSource(source: Field<api.AWSElasticBlockStoreVolumeSource>): void {
  source.at("volumeID").required();
  source.at("partition").between(1, 255);
}

export function nfsSource(source: Field<api.NFSVolumeSource>): void {
  allRequired(source, "server", "path");
  source.at("path").must((path) => path.startsWith("/"), "must be an absolute path");
}

export function iscsiSource(source: Field<api.ISCSIVolumeSource>): void {
  source.at("targetPortal").required();
  source.at("iqn").required().matches(iscsiNameErrors);
  source.at("lun").between(0, 255);
  if (source.value.chapAuthDiscovery || source.value.chapAuthSession) source.at("secretRef").required();
  source.at("initiatorName").renamed("initiatorname").matches(iscsiNameErrors);
}

function iscsiNameErrors(name: string): string[] {
  const pattern = ISCSI_NAMES[name.slice(0, 3)];
  if (!pattern) return ["must be valid format starting with iqn, eui, or naa"];
  return pattern.test(name) ? [] : ["must be valid format"];
}

export function fibreChannelSource(source: Field<api.FCVolumeSource>): void {
  const targets = source.at("targetWWNs");
  if (!source.value.wwids) targets.required("must specify either targetWWNs or wwids, but not both");
  else if (targets.isSet) targets.invalid("targetWWNs and wwids can not be specified simultaneously");
  if (targets.isSet) source.at("lun").required("lun is required if targetWWNs is specified").between(0, 255);
}

export function flockerSource(source: Field<api.FlockerVolumeSource>): void {
  const { datasetName, datasetUUID } = source.value;
  if (!datasetName && !datasetUUID) source.missing("one of datasetName and datasetUUID is required");
  if (datasetName && datasetUUID) {
    source.invalid("datasetName and datasetUUID can not be specified simultaneously", "resource");
  }
  source.at("datasetName").must((name) => !name.includes("/"), "must not contain '/'");
}

export function quobyteSource(source: Field<api.QuobyteVolumeSource>): void {
  const registry = source.at("registry").required(REGISTRY_RULE);
  if (registry.isSet && (source.value.tenant?.length ?? 0) > 64) {
    source.at("tenant").missing("must be a UUID and may not exceed a length of 64 characters");
  } else registry.must((pairs) => pairs.split(",").every((pair) => HOST_AND_PORT.test(pair)), REGISTRY_RULE);
  source.at("volume").required();
}

export function flexSource(source: Field<api.FlexVolumeSource>): void {
  source.at("driver").required();
  source.at("options").entries((option, key) => {
    if (/^(?:[^/]*\.)?(?:kubernetes|k8s)\.io(?:\/|$)/i.test(key)) {
      option.invalid("kubernetes.io and k8s.io namespaces are reserved", key);
    }
  });
}

export function azureDiskSource(source: Field<api.AzureDiskVolumeSource>): void {
  allRequired(source, "diskName", "diskURI");
  source.at("cachingMode").oneOf(["None", "ReadOnly", "ReadWrite"]);
  source.at("kind").oneOf(["Dedicated", "Managed", "Shared"]);
  const [start, rest] =
    source.value.kind === "Managed"
      ? ["/subscriptions/", "{sub-id}/resourcegroups/{group-name}/providers/microsoft.compute/disks/{disk-id}"]
      : ["https://", "{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd"];
  if (!source.value.diskURI.startsWith(start)) source.at("diskURI").unsupported([start + rest]);
}

export function storageOsSource(source: Field<api.StorageOSVolumeSource>): void {
  source.at("volumeName").required().matches(dns1123LabelErrors);
  source.at("volumeNamespace").matches(dns1123LabelErrors);
  source.at("secretRef").check(requiring("name"));
}

export function csiDriverName(name: Field<string>): void {
  if (!name.required().isSet && name.release.has("missing-driver-name-said-once")) return;
  name.maxBytes(63).matches((text) => dns1123SubdomainErrors(text.toLowerCase()));
}
