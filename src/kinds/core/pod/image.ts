import type { Release } from "../../../releases/release.js";

const HOST_PART = "[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?";
const HOST = new RegExp(`^(?:${HOST_PART}(?:\\.${HOST_PART})*|\\[[a-fA-F0-9:]+\\])(?::\\d+)?$`);
const PATH_PART = /^[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*$/;
const DIGEST = /^(?:sha256:[a-f0-9]{64}|sha384:[a-f0-9]{96}|sha512:[a-f0-9]{128})$/;
const REFERENCE = /^([^@]+?)(?::(\w[\w.-]{0,127}))?(?:@(.*))?$/;
const IMAGE_ID = /^[a-f0-9]{64}$/;
const LONGEST_NAME = 255;

/** `Always` for the tag `latest`, written or implied. Kubernetes oddity: a reference that does not parse has no tag. */
export function pullPolicyFor(image: string, release: Release): string {
  const [, name, tag, digest] = REFERENCE.exec(image) ?? [];
  const latest = digest === undefined ? (tag ?? "latest") === "latest" : tag === "latest" && DIGEST.test(digest);
  return latest && name !== undefined && isRepository(name, release) && !IMAGE_ID.test(image)
    ? "Always"
    : "IfNotPresent";
}

function isRepository(name: string, release: Release): boolean {
  if (name.length > LONGEST_NAME) return false;
  const parts = name.split("/");
  // Older releases take a first part for a host only if it has a dot or a port.
  const isHost = (part: string): boolean =>
    HOST.test(part) && (release.has("image-host-without-dot") || /[.:]/.test(part));
  return parts.every((part, i) => PATH_PART.test(part) || (i === 0 && parts.length > 1 && isHost(part)));
}
