// Seccomp and AppArmor profiles were annotations before they were fields. A new Pod gets one from the other.
import type { AppArmorProfile, Pod } from "../../../api/generated/built-in.js";
import { equalJson, getKey, setKey } from "../../../api/json.js";
import { containersOf } from "../../../api/pod.js";
import {
  APP_ARMOR_PREFIX,
  profileName,
  SECCOMP_CONTAINER_PREFIX,
  SECCOMP_POD_KEY,
} from "../../../api/security-profiles.js";
import type { Release } from "../../../releases/release.js";

/** The two kinds of profile have the same shape. */
type Profile = AppArmorProfile;

export const APP_ARMOR_DEPRECATION = 'deprecated since v1.30; use the "appArmorProfile" field instead';
const LOCALHOST = "localhost/";

function profileOf(annotation: string): Profile | undefined {
  if (annotation === "runtime/default") return { type: "RuntimeDefault" };
  if (annotation === "unconfined") return { type: "Unconfined" };
  const name = annotation.startsWith(LOCALHOST) ? annotation.slice(LOCALHOST.length) : "";
  return name === "" ? undefined : { type: "Localhost", localhostProfile: name };
}

function annotate({ metadata }: Pod, key: string, profile: Profile | undefined): void {
  const text = profile && profileName(profile);
  if (text) setKey((metadata.annotations ??= {}), key, text);
}

/** Only 1.24 does this both ways; from 1.27 the annotations mean nothing. */
export function syncSeccomp(pod: Pod, release: Release): void {
  if (release.has("seccomp-annotations-ignored")) return;
  const owners = [
    { owner: pod.spec, key: SECCOMP_POD_KEY },
    ...containersOf(pod.spec).map((owner) => ({ owner, key: SECCOMP_CONTAINER_PREFIX + owner.name })),
  ];
  for (const { owner, key } of owners) {
    const annotation = getKey(pod.metadata.annotations, key);
    const own = owner.securityContext?.seccompProfile;
    if (annotation === undefined) {
      if (!release.has("seccomp-fields-leave-annotations")) annotate(pod, key, own);
    } else if (!own) {
      const profile = profileOf(annotation === "docker/default" ? "runtime/default" : annotation);
      if (profile) (owner.securityContext ??= {}).seccompProfile = profile;
    }
  }
}

export function syncAppArmor(pod: Pod, release: Release, warn?: (text: string) => void): void {
  const writesAnnotations = !release.has("app-armor-fields-leave-annotations");
  if (
    !release.has("app-armor-fields") ||
    pod.spec.os?.name === "windows" ||
    !(writesAnnotations || pod.metadata.annotations)
  )
    return;
  const shared = pod.spec.securityContext?.appArmorProfile;
  for (const container of containersOf(pod.spec)) {
    const key = APP_ARMOR_PREFIX + container.name;
    const annotation = getKey(pod.metadata.annotations, key);
    const own = container.securityContext?.appArmorProfile;
    if (annotation === undefined) {
      if (writesAnnotations) annotate(pod, key, own ?? shared);
    } else if (!own) {
      const profile = profileOf(annotation);
      if (profile && equalJson(profile, shared)) continue;
      const name = profile?.localhostProfile;
      if (profile && name === name?.trim()) (container.securityContext ??= {}).appArmorProfile = profile;
      warn?.(`metadata.annotations[${key}]: ${APP_ARMOR_DEPRECATION}`);
    }
  }
}
