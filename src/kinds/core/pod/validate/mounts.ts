// A container's mounts and block devices.
import type { Container, Volume, VolumeDevice, VolumeMount } from "../../../../api/generated/built-in.js";
import type { Field } from "../../../toolkit/field.js";
import { backstepErrors, relativePathErrors } from "../../../toolkit/paths.js";

type Volumes = ReadonlyMap<string, Volume>;

export function mountsAndDevices(container: Field<Container>, volumes: Volumes): void {
  const { volumeMounts = [], volumeDevices, securityContext } = container.value;
  const mounts = container.at("volumeMounts");
  const paths = new Set<string>();
  mounts.each((mount) => {
    mount.at("name").required();
    if (!volumes.has(mount.value.name)) mount.at("name").notFound();
    onlyOnce(mount.at("mountPath"), paths);
    mountOptions(mount, mounts, securityContext?.privileged === true);
  });
  if (!volumeDevices) return;

  const devices = container.at("volumeDevices");
  blockDevices(devices, volumes);
  const mounted = new Map(volumeMounts.map(({ name, mountPath }) => [name, mountPath]));
  const attached = new Map(volumeDevices.map(({ name, devicePath }) => [name, devicePath]));
  apartFrom(mounts, "mountPath", attached, "volumeDevices");
  apartFrom(devices, "devicePath", mounted, "volumeMounts");
}

function onlyOnce(field: Field<string>, seen: Set<string>): void {
  field.required();
  if (seen.has(field.value)) field.invalid("must be unique");
  seen.add(field.value);
}

/** Kubernetes oddity: most of these errors name the list, and not the mount. */
function mountOptions(mount: Field<VolumeMount>, list: Field<unknown>, isPrivileged: boolean): void {
  const { subPath, subPathExpr, mountPropagation, recursiveReadOnly, readOnly } = mount.value;
  if ((subPath ?? subPathExpr ?? mountPropagation ?? recursiveReadOnly) === undefined) return;
  const unindexed = mount.shownAs(list);
  unindexed.at("subPath").matches(relativePathErrors);
  unindexed.at("subPathExpr").matches(relativePathErrors);
  if (subPath && subPathExpr) mount.at("subPathExpr").invalid("subPathExpr and subPath are mutually exclusive");

  const propagation = unindexed.at("mountPropagation").oneOf(["Bidirectional", "HostToContainer", "None"]);
  if (mountPropagation === "Bidirectional" && !isPrivileged) {
    propagation.forbidden("Bidirectional mount propagation is available only to privileged containers");
  }
  const recursive = unindexed.at("recursiveReadOnly").oneOf(["Disabled", "Enabled", "IfPossible"]);
  if (recursiveReadOnly !== "Enabled" && recursiveReadOnly !== "IfPossible") return;
  if (!readOnly) recursive.forbidden("may only be specified when readOnly is true");
  if ((mountPropagation ?? "None") !== "None") {
    recursive.forbidden("may only be specified when mountPropagation is None or not specified");
  }
}

function blockDevices(devices: Field<VolumeDevice[] | undefined>, volumes: Volumes): void {
  const [names, paths] = [new Set<string>(), new Set<string>()];
  devices.each((device) => {
    const [name, path] = [device.at("name"), device.at("devicePath")];
    onlyOnce(name, name.isSet ? names : new Set());
    const volume = volumes.get(name.value);
    if (!volume) name.notFound();
    else if (!volume.persistentVolumeClaim && !volume.ephemeral) {
      name.invalid("can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode");
    }
    if (backstepErrors(path.value).length > 0) path.invalid("can not contain backsteps ('..')");
    else onlyOnce(path, paths);
  });
}

/** `others` are the paths of the other list, by the name of the volume. */
function apartFrom<Path extends string>(
  list: Field<Record<"name" | Path, string>[] | undefined>,
  path: Path,
  others: ReadonlyMap<string, string>,
  otherList: string,
): void {
  const paths = new Set(others.values());
  list.each((item) => {
    if (others.has(item.value.name)) item.at("name").invalid(`must not already exist in ${otherList}`);
    if (paths.has(item.value[path])) item.at(path).invalid(`must not already exist as a path in ${otherList}`);
  });
}
