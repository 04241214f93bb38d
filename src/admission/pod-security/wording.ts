// The phrases from which the server builds its Pod Security messages.
import type { Container, PodSecurityContext, SecurityContext } from "../../api/generated/built-in.js";
import { compareText } from "../../api/text.js";
import type { PodView } from "./check.js";

type Named = { readonly name: string };

export function plural(noun: string, items: readonly unknown[]): string {
  return items.length === 1 ? noun : `${noun}s`;
}

/** `"a", "b"`. The server escapes nothing here. */
export function quoted(items: readonly string[]): string {
  return `"${items.join('", "')}"`;
}

export function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort(compareText);
}

/** `containers "a", "b"`. */
export function named(noun: string, items: readonly Named[]): string {
  return `${plural(noun, items)} ${quoted(items.map((item) => item.name))}`;
}

/** `container "a" uses`, `containers "a", "b" use`. */
export function users(noun: string, items: readonly Named[]): string {
  return `${named(noun, items)} ${items.length === 1 ? "uses" : "use"}`;
}

/** What a Pod's security context and a container's have in common. */
export type SharedContext = Pick<PodSecurityContext, keyof PodSecurityContext & keyof SecurityContext>;

/** The security contexts that fail a test, and their owners as `pod and container "a"`. */
export function offenders(
  pod: PodView,
  isBad: (context: SharedContext) => boolean,
): { who: string; contexts: SharedContext[] } | undefined {
  const own = pod.spec.securityContext;
  const podContexts = own !== undefined && isBad(own) ? [own] : [];
  const containers = pod.containers.filter(({ securityContext }) => securityContext && isBad(securityContext));
  if (podContexts.length + containers.length === 0) return undefined;
  const who = podContexts.map(() => "pod");
  if (containers.length > 0) who.push(named("container", containers));
  return {
    who: who.join(" and "),
    contexts: [...podContexts, ...containers.map((each) => each.securityContext ?? {})],
  };
}

/** The containers in which `find` finds something, and all that it found, sorted. */
export function findInContainers(
  pod: PodView,
  find: (container: Container) => readonly string[] | undefined,
): { containers: Container[]; values: string[] } | undefined {
  const containers = pod.containers.filter((container) => find(container)?.length);
  if (containers.length === 0) return undefined;
  return { containers, values: sortedSet(containers.flatMap((container) => find(container) ?? [])) };
}
