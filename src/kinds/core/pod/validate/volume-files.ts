// The volumes whose files the kubelet writes: from Secrets, ConfigMaps, the Pod's own fields, tokens and certificates.
import type * as api from "../../../../api/generated/built-in.js";
import { dns1123SubdomainErrors } from "../../../../api/names.js";
import { signerName } from "../../../shared/signer-name.js";
import type { Field } from "../../../toolkit/field.js";
import { labelSelector } from "../../../toolkit/labels.js";
import { membersSet } from "../../../toolkit/members.js";
import { volumeFileErrors } from "../../../toolkit/paths.js";
import { FILE_FIELD_PATHS, fieldReference, resourceReference } from "./downward-api.js";
import type { PodScope } from "./scope.js";

/** Takes a path in a projected volume for one file. `shown` is the value that the server's error has. */
type Occupy = (path: Field<string | undefined>, shown?: string) => void;

const CERTIFICATE_FILES = ["credentialBundlePath", "keyPath", "certificateChainPath"] as const;
const DAY = 24 * 60 * 60;

function fileMode(mode: Field<number | undefined>): void {
  mode.between(0, 0o777, "must be a number between 0 and 0777 (octal), both inclusive");
}

function keyFile(file: Field<api.KeyToPath>): void {
  file.at("key").required();
  file.at("path").required().matches(volumeFileErrors);
  fileMode(file.at("mode"));
}

export function secretVolume(source: Field<api.SecretVolumeSource>): void {
  source.at("secretName").required();
  fileMode(source.at("defaultMode"));
  source.at("items").each(keyFile);
}

export function configMapVolume(source: Field<api.ConfigMapVolumeSource>): void {
  source.at("name").required();
  fileMode(source.at("defaultMode"));
  source.at("items").each(keyFile);
}

export function downwardVolume(source: Field<api.DownwardAPIVolumeSource>): void {
  fileMode(source.at("defaultMode"));
  downwardFiles(source);
}

/** Kubernetes oddity: the errors name neither `items` nor the file's index. */
function downwardFiles(source: Field<api.DownwardAPIProjection>, occupy?: Occupy): void {
  source.at("items").each((item) => {
    const file = item.shownAs(source);
    const { fieldRef, resourceFieldRef } = file.value;
    const path = file.at("path").required().matches(volumeFileErrors);
    occupy?.(path);
    fileMode(file.at("mode"));
    file.at("fieldRef").check(fieldReference, FILE_FIELD_PATHS);
    if (!fieldRef && !resourceFieldRef) file.missing("one of fieldRef and resourceFieldRef is required");
    else if (!fieldRef) file.at("resourceFieldRef").check(resourceReference, true);
    else if (resourceFieldRef)
      file.invalid("fieldRef and resourceFieldRef can not be specified simultaneously", "resource");
  });
}

export function projectedVolume(volume: Field<api.ProjectedVolumeSource>, scope: PodScope): void {
  const taken = new Set<string>();
  const occupy: Occupy = (path, shown = path.value) => {
    if (path.value === undefined) return;
    if (taken.has(path.value)) path.shownAs(volume).invalid("conflicting duplicate paths", shown);
    taken.add(path.value);
  };
  fileMode(volume.at("defaultMode"));
  volume.at("sources").each((source) => {
    source.at("secret").check(keyFiles, occupy);
    source.at("configMap").check(keyFiles, occupy);
    source.at("downwardAPI").check(downwardFiles, occupy);
    source.at("serviceAccountToken").check(token, volume, scope);
    source.at("clusterTrustBundle").check(trustBundle, occupy);
    source.at("podCertificate").check(certificate, occupy);
    if (Object.keys(source.value).length > 1) source.forbidden("may not specify more than 1 volume type per source");
  });
}

function keyFiles(source: Field<api.SecretProjection>, occupy: Occupy): void {
  source.at("name").required();
  source.at("items").each((file) => {
    keyFile(file);
    occupy(file.at("path").optional(), source.value.name ?? "");
  });
}

/** Kubernetes oddities: its path may be another file's too, and is reported as the volume's. */
function token(source: Field<api.ServiceAccountTokenProjection>, volume: Field<unknown>, { spec }: PodScope): void {
  source
    .at("expirationSeconds")
    .atLeast(600, "may not specify a duration less than 10 minutes")
    .atMost(2 ** 32, "may not specify a duration larger than 2^32 seconds");
  const path = source.at("path").shownAs(volume, "path").required();
  const wasElsewhere = spec.stored?.volumes?.some(({ projected }) =>
    projected?.sources?.some((each) => volumeFileErrors(each.serviceAccountToken?.path ?? "").length > 0),
  );
  if (spec.release.has("token-path-checked") && !wasElsewhere) path.matches(volumeFileErrors);
}

function trustBundle(source: Field<api.ClusterTrustBundleProjection>, occupy: Occupy): void {
  const [name, signer, selector] = [source.at("name"), source.at("signerName"), source.at("labelSelector")];
  if (name.value !== undefined && signer.value !== undefined)
    source.invalid("only one of name and signerName may be used");
  else if (name.value !== undefined) {
    name.required("must be a valid object name");
    // The name of a signer's bundle starts with that signer's, with colons for slashes.
    const own = name.value.slice(name.value.lastIndexOf(":") + 1);
    for (const each of dns1123SubdomainErrors(own)) name.invalid(`not a valid clustertrustbundlename: ${each}`);
    selector.invalidIfSet("labelSelector must be unset if name is specified");
  } else if (signer.value !== undefined) {
    signer.check(signerName);
    selector.check(labelSelector);
  } else source.missing("either name or signerName must be specified");
  source.at("path").required().matches(volumeFileErrors);
  occupy(source.at("path"));
}

function certificate(source: Field<api.PodCertificateProjection>, occupy: Occupy): void {
  const signer = source.at("signerName").or("").check(signerName);
  source.at("keyType").or("").oneOf(["RSA3072", "RSA4096", "ECDSAP256", "ECDSAP384", "ECDSAP521", "ED25519"]);
  const longest = /^(?:[^/]*\.)?kubernetes\.io(?:\/|$)/.test(signer.value) ? DAY : 91 * DAY;
  source
    .at("maxExpirationSeconds")
    .atLeast(3600, "if provided, maxExpirationSeconds must be >= 3600")
    .atMost(longest, `if provided, maxExpirationSeconds must be <= ${longest}`);
  const files = membersSet(source, CERTIFICATE_FILES);
  for (const file of files) occupy(source.at(file).matches(volumeFileErrors));
  if (files.length === 0)
    source.missing("specify at least one of credentialBundlePath, keyPath, and certificateChainPath");
}
