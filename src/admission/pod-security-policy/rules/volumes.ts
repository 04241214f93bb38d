import { type FieldError, type FieldPath, invalid } from "../../../api/field-error.js";
import type { Volume, VolumeProjection } from "../../../api/generated/built-in.js";
import { containerTrials, type PodTrial, type Rule } from "../rule.js";

/** `volumes`, and the lists that narrow three of its types. An empty list narrows nothing. */
export const volumes: Rule<PodTrial> = {
  check: (trial) =>
    (trial.pod.spec.volumes ?? []).flatMap((volume, i) => volumeErrors(trial, volume, ["spec", "volumes", i])),
};

function volumeErrors(trial: PodTrial, volume: Volume, path: FieldPath): FieldError[] {
  const { volumes: allowed = [], allowedFlexVolumes, allowedCSIDrivers } = trial.policy.spec;
  const { hostPath, flexVolume, csi, projected } = volume;
  const type = volume.cephfs ? "cephFS" : Object.keys(volume).find((key) => key !== "name");
  // The injected token was once a Secret, and policies written then still admit it.
  const isToken = projected !== undefined && (projected.sources ?? []).every(isPartOfToken);
  if (!allowed.some((each) => each === "*" || each === type || (each === "secret" && isToken))) {
    return [invalid(path, type, `${type} volumes are not allowed to be used`)];
  }
  if (flexVolume && allowedFlexVolumes?.every(({ driver }) => driver !== flexVolume.driver)) {
    return [invalid([...path, "driver"], flexVolume.driver, "Flexvolume driver is not allowed to be used")];
  }
  if (csi && allowedCSIDrivers?.every(({ name }) => name !== csi.driver)) {
    return [invalid([...path, "csi", "driver"], csi.driver, "Inline CSI driver is not allowed to be used")];
  }
  return hostPath ? hostPathErrors(trial, volume.name, hostPath.path, path) : [];
}

function isPartOfToken({ serviceAccountToken: token, configMap, downwardAPI }: VolumeProjection): boolean {
  if (token) return token.path === "token" && !token.audience;
  if (configMap) return configMap.name === "kube-root-ca.crt";
  return (
    downwardAPI !== undefined &&
    (downwardAPI.items ?? []).every(
      ({ path, fieldRef }) =>
        path === "namespace" && fieldRef?.apiVersion === "v1" && fieldRef.fieldPath === "metadata.namespace",
    )
  );
}

/** Any writable prefix beats a read-only one, however specific. */
function hostPathErrors(trial: PodTrial, volumeName: string, directory: string, path: FieldPath): FieldError[] {
  const matching = trial.policy.spec.allowedHostPaths?.filter(({ pathPrefix = "" }) => isUnder(directory, pathPrefix));
  if (matching === undefined || matching.some(({ readOnly }) => !readOnly)) return [];
  if (matching.length === 0)
    return [invalid([...path, "hostPath", "pathPrefix"], directory, "is not allowed to be used")];
  return containerTrials(trial).flatMap(({ container, path: containerPath }) =>
    (container.volumeMounts ?? []).flatMap(({ name, readOnly }, i) =>
      name !== volumeName || readOnly
        ? []
        : invalid([...containerPath, "volumeMounts", i, "readOnly"], false, "must be read-only"),
    ),
  );
}

/** The server does not clean paths: `//etc` is outside `/etc`. */
function isUnder(directory: string, prefix: string): boolean {
  const withSlash = (path: string) => (path.endsWith("/") ? path : `${path}/`);
  return withSlash(directory).startsWith(withSlash(prefix));
}
