// The built-in kinds of one release.
import { groupOf } from "../../api/manifest.js";
import { closest } from "../../api/suggest.js";
import {
  absenceOf,
  compareVersions,
  deprecationWarning,
  flagsFor,
  isPolicyVersion,
  isServedIn,
  type Lifecycle,
  lifecycleOf,
  lifecycles,
} from "../../releases/api-versions.js";
import type { Release } from "../../releases/release.js";
import { type Availability, createKind, type Kind, noMatch } from "../kind.js";
import { type ObservedKind, storedKind, storedKindNames, storedStruct } from "./data.js";
import type { SubresourceKind } from "./definition.js";
import { createGoStructs, GoSchema } from "./go-schema.js";
import { type PublishedApi, publishedStruct } from "./openapi.js";

type KindName = readonly [apiVersion: string, kind: string];

export interface BuiltInKinds {
  readonly metadata: GoSchema;
  /** Every name that any release has had, served here or not. */
  names(): readonly KindName[];
  /** A new Kind on each call; undefined if no release has had that name. */
  availability(apiVersion: string, kind: string): Availability | undefined;
  /** What to say of a name that no release has had. */
  unknown(apiVersion: string, kind: string): Availability;
  subresourceKind(parent: Kind, subresource: string): SubresourceKind | undefined;
}

export function createBuiltInKinds(release: Release, live: PublishedApi | undefined): BuiltInKinds {
  const structs = createGoStructs((name) => {
    const stored = storedStruct(name, release);
    return (live && publishedStruct(live, name, stored)) ?? stored;
  });
  let allNames: KindName[] | undefined;

  function names(): readonly KindName[] {
    if (allNames === undefined) {
      const dated = lifecycles().flatMap(({ apiVersion, kinds }) => kinds.map((kind) => [apiVersion, kind] as const));
      const published = live?.kinds.map(({ apiVersion, kind }) => [apiVersion, kind] as const) ?? [];
      allNames = [
        ...new Map([...storedKindNames(), ...dated, ...published].map((name) => [name.join(), name])).values(),
      ];
    }
    return allNames;
  }

  const published = (apiVersion: string, kind: string) =>
    live?.kinds.find((each) => each.apiVersion === apiVersion && each.kind === kind);

  function isServed(apiVersion: string, kind: string): boolean {
    const lifecycle = lifecycleOf(apiVersion, kind);
    if (lifecycle === undefined || published(apiVersion, kind)) return true;
    return isServedIn(lifecycle, release) || (!release.pinned && isPolicyVersion(apiVersion, kind));
  }

  function definitionOf(apiVersion: string, kind: string): ObservedKind | undefined {
    const like = lifecycleOf(apiVersion, kind)?.like;
    const stored = storedKind(like ?? apiVersion, kind, release);
    return published(apiVersion, kind) ?? (stored && like ? { ...stored, apiVersion, warning: undefined } : stored);
  }

  /** The best version that this release serves of the kind, in the lifecycle's group or that of its successor. */
  function successorOf({ apiVersion, successor = apiVersion }: Lifecycle, kind: string): string | undefined {
    const versions = names().filter((name) => name[1] === kind && groupOf(name[0]) === groupOf(successor));
    return versions
      .map(([version]) => version)
      .filter((version) => isServed(version, kind))
      .sort(compareVersions)[0];
  }

  function unserved(lifecycle: Lifecycle, kind: string): Availability {
    const { apiVersion } = lifecycle;
    const successor = successorOf(lifecycle, kind);
    const when = absenceOf(lifecycle, release);
    const advice = successor ? `use ${successor}` : lifecycle.advice;
    return {
      status: "unserved",
      message: `${noMatch(apiVersion, kind)}: ${when}${advice ? `; ${advice}` : ""}`,
      successor,
    };
  }

  function availability(apiVersion: string, kind: string): Availability | undefined {
    const [lifecycle, definition] = [lifecycleOf(apiVersion, kind), definitionOf(apiVersion, kind)];
    if (lifecycle && !isServed(apiVersion, kind)) return unserved(lifecycle, kind);
    if (definition === undefined) return lifecycle && { status: "custom" };
    const facts = { ...definition, origin: "built-in", subresources: Object.keys(definition.subresources) } as const;
    const warning = definition.warning ?? (lifecycle && deprecationWarning(lifecycle, kind, release));
    return {
      status: "served",
      kind: createKind(facts, () => new GoSchema({ type: definition.type }, structs)),
      warning: warning || undefined,
      gate:
        lifecycle && isServedIn(lifecycle, release) && !published(apiVersion, kind) ? flagsFor(lifecycle) : undefined,
    };
  }

  function unknown(apiVersion: string, kind: string): Availability {
    const group = groupOf(apiVersion);
    // The group of a CRD must have a dot in it.
    if (group.includes(".") && !names().some(([version]) => groupOf(version) === group)) return { status: "custom" };
    const served = names().filter((name) => isServed(...name));
    const inGroup = served.filter(([version]) => groupOf(version) === group);
    const meant =
      closest(
        kind,
        inGroup.map((name) => name[1]),
      ) ??
      closest(
        kind,
        served.map((name) => name[1]),
      );
    const candidates = (inGroup.some((name) => name[1] === meant) ? inGroup : served).filter(
      (name) => name[1] === meant,
    );
    const versions = candidates.map(([version]) => version).sort(compareVersions);
    const version = versions.includes(apiVersion) ? apiVersion : versions[0];
    // A newer release may have new kinds, and new versions of those that are not stable yet.
    const mayBeNew = version === undefined || (meant === kind && /alpha|beta/.test(version));
    if (release.isUnknown && !live && inGroup.length > 0 && mayBeNew) return { status: "custom" };
    const nearMiss = version && `${version} ${meant}`;
    return {
      status: "unknown",
      message: noMatch(apiVersion, kind) + (nearMiss ? `; did you mean ${nearMiss}?` : ""),
      nearMiss,
    };
  }

  return {
    metadata: new GoSchema({ type: "meta.v1.ObjectMeta" }, structs),
    names,
    availability,
    unknown,
    subresourceKind: (parent, subresource) => definitionOf(parent.apiVersion, parent.kind)?.subresources[subresource],
  };
}
