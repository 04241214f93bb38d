// Seccomp and AppArmor profiles, as fields and as the annotations that came before them.
import type { AppArmorProfile, SeccompProfile } from "../../../../api/generated/built-in.js";
import { getKey } from "../../../../api/json.js";
import type { Labels } from "../../../../api/label-selector.js";
import {
  APP_ARMOR_PREFIX,
  profileName,
  SECCOMP_CONTAINER_PREFIX,
  SECCOMP_POD_KEY,
} from "../../../../api/security-profiles.js";
import { goQuote } from "../../../../api/text.js";
import { trimSpace } from "../../../../cel/text.js";
import type { Field } from "../../../toolkit/field.js";
import { relativePathErrors } from "../../../toolkit/paths.js";
import type { PodScope } from "./scope.js";

const TYPES = ["Localhost", "RuntimeDefault", "Unconfined"];
const LOCALHOST = "localhost/";

export function seccompProfile(profile: Field<SeccompProfile>): void {
  profile.at("type").required("type is required when seccompProfile is set").oneOf(TYPES);
  const file = profile.at("localhostProfile");
  if (profile.value.type !== "Localhost") file.invalidIfSet("can only be set when seccomp type is Localhost");
  else if (file.value === undefined) file.missing("must be set when seccomp type is Localhost");
  else file.matches(relativePathErrors);
}

export function appArmorProfile(profile: Field<AppArmorProfile>): void {
  const { type } = profile.value;
  profile.at("type").required("type is required when appArmorProfile is set").oneOf(TYPES);
  const name = profile.at("localhostProfile");
  if (type === "Localhost") {
    name
      .required("must be set when AppArmor type is Localhost")
      .must((text) => text === trimSpace(text), "must not be padded with whitespace")
      .maxBytes(4095);
  } else if (TYPES.includes(type)) name.invalidIfSet("can only be set when AppArmor type is Localhost");
}

export function profileAnnotations(annotations: Field<Labels>, { containers }: PodScope): void {
  let names: Set<string> | undefined;
  annotations.entries((annotation, key) => {
    if (key === SECCOMP_POD_KEY || key.startsWith(SECCOMP_CONTAINER_PREFIX))
      annotation.renamed(key).matches(seccompNameErrors);
    if (!key.startsWith(APP_ARMOR_PREFIX)) return;
    const container = key.slice(APP_ARMOR_PREFIX.length);
    names ??= new Set(containers.map(({ value }) => value.name));
    if (!names.has(container)) annotation.invalid("container not found", container);
    annotation.matches(appArmorNameErrors);
  });
}

export function appArmorNameErrors(name: string): string[] {
  const isKnown = ["", "runtime/default", "unconfined"].includes(name) || name.startsWith(LOCALHOST);
  return isKnown ? [] : [`invalid AppArmor profile name: ${goQuote(name)}`];
}

export function seccompNameErrors(name: string): string[] {
  if (name.startsWith(LOCALHOST)) return relativePathErrors(name.slice(LOCALHOST.length));
  return ["runtime/default", "docker/default", "unconfined"].includes(name) ? [] : ["must be a valid seccomp profile"];
}

/** Where a profile is given both ways, they must say the same. */
export function profilesAgree(annotations: Labels | undefined, { spec, containers }: PodScope): void {
  if (!annotations) return;
  const seccomp = (key: string) => getKey(annotations, key)?.replace(/^docker\/default$/, "runtime/default");
  const ofPod = spec.at("securityContext");
  ofPod.at("seccompProfile").check(agrees, seccomp(SECCOMP_POD_KEY), "seccomp");
  for (const container of containers) {
    const { name } = container.value;
    const own = container.at("securityContext");
    own.at("seccompProfile").check(agrees, seccomp(SECCOMP_CONTAINER_PREFIX + name), "seccomp");
    if (spec.value.os?.name === "windows") continue;
    const inherited = ofPod.at("appArmorProfile").shownAs(own, "appArmorProfile");
    const profile = own.value?.appArmorProfile ? own.at("appArmorProfile") : inherited;
    profile.check(agrees, getKey(annotations, APP_ARMOR_PREFIX + name), "apparmor");
  }
}

function agrees(profile: Field<SeccompProfile>, annotation: string | undefined, what: string): void {
  const { type } = profile.value;
  if (annotation === undefined || !TYPES.includes(type)) return;
  if (annotation !== "" && annotation === profileName(profile.value)) return;
  if (type === "Localhost" && annotation.startsWith(LOCALHOST)) {
    profile.at("localhostProfile").forbidden(`${what} profile in annotation and field must match`);
  } else profile.at("type").forbidden(`${what} type in annotation and field must match`);
}
