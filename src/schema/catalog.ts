import type { JsonObject } from "../api/json.js";
import { apiVersionOf, groupOf, type Manifest, qualified } from "../api/manifest.js";
import { invalidObject } from "../api/refusal.js";
import { compareVersions } from "../releases/api-versions.js";
import type { Release } from "../releases/release.js";
import { createBuiltInKinds } from "./built-in/kinds.js";
import { readPublishedApi } from "./built-in/openapi.js";
import { type CustomKinds, createCustomKinds, type DefinitionSpec, specErrors } from "./custom/definition.js";
import { definitionFrom, type SchemaFinder } from "./custom/from-json-schema.js";
import { customSchema } from "./custom/schema.js";
import { decode } from "./decode.js";
import { type Availability, createKind, type Kind, noMatch, pluralOf } from "./kind.js";

export type { Availability };

interface Hints {
  readonly resource?: string;
  readonly namespaced: boolean;
}

/** The kinds that one cluster serves. */
export interface Catalog {
  /** CRDs that could not be used, and why. Their kinds count as having no CRD at hand. */
  readonly problems: readonly { readonly crd: Manifest; readonly message: string }[];
  /** Also finds the kinds that only a subresource takes: Scale, Eviction, PodExecOptions. Never a guessed kind. */
  find(apiVersion: string, kind: string): Kind | undefined;
  findResource(group: string, version: string, resource: string): Kind | undefined;
  /** The kind of the object in a request for a subresource: Scale for `scale`, `parent` itself for `status`. */
  findSubresource(parent: Kind, subresource: string): Kind | undefined;
  /** Every served version of the same resource, `kind` among them: a CRD's in its order, others the most stable first. */
  versionsOf(kind: Kind): Kind[];
  /** Every served kind that has a resource. */
  kinds(): Kind[];
  /** A kind that has no CRD. Unless `findSchema` has its schema, it preserves every field. */
  guess(apiVersion: string, kind: string, hints: Hints, findSchema?: SchemaFinder): Kind;
  availability(apiVersion: string, kind: string): Availability;
}

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  const value = cache.get(key) ?? compute();
  cache.set(key, value);
  return value;
}

/**
 * `crds` are taken as written, and the last for a kind wins. `live` is a server's OpenAPI v3 documents: the built-in
 * kinds and fields that they have take the place of those that kadmit knows.
 */
export function createCatalog(release: Release, crds: Iterable<Manifest>, live?: readonly JsonObject[]): Catalog {
  const builtIn = createBuiltInKinds(release, live && readPublishedApi(live));
  const custom = new Map<string, CustomKinds>();
  const problems: { crd: Manifest; message: string }[] = [];
  const answers = new Map<string, Map<string, Availability>>();
  const guesses = new Map<string, Kind>();
  const versions = new Map<Kind, Kind[]>();

  function lookUp(apiVersion: string, kind: string): Availability {
    return (
      builtIn.availability(apiVersion, kind) ??
      custom.get(qualified(kind, groupOf(apiVersion)))?.availability(apiVersion) ??
      miscased(apiVersion, kind) ??
      builtIn.unknown(apiVersion, kind)
    );
  }

  /** Two kinds of one group cannot differ in case alone, so no missing CRD can explain this one. */
  function miscased(apiVersion: string, kind: string): Availability | undefined {
    const wanted = qualified(kind, groupOf(apiVersion)).toLowerCase();
    const meant = [...custom].find(([groupKind]) => groupKind.toLowerCase() === wanted)?.[1].spec.names.kind;
    if (meant === undefined || meant === kind) return undefined;
    const nearMiss = `${apiVersion} ${meant}`;
    return { status: "unknown", message: `${noMatch(apiVersion, kind)}; did you mean ${nearMiss}?`, nearMiss };
  }

  function availability(apiVersion: string, kind: string): Availability {
    const known = answers.get(kind)?.get(apiVersion);
    return (
      known ??
      cached(
        cached(answers, kind, () => new Map()),
        apiVersion,
        () => lookUp(apiVersion, kind),
      )
    );
  }

  function find(apiVersion: string, kind: string): Kind | undefined {
    const answer = availability(apiVersion, kind);
    return answer.status === "served" ? answer.kind : undefined;
  }

  /** Only what passes `wanted` is looked up. */
  function kindsWhere(wanted: (apiVersion: string, kind: string) => boolean): Kind[] {
    const customNames = [...custom.values()].flatMap(({ spec, apiVersions }) =>
      apiVersions.map((apiVersion) => [apiVersion, spec.names.kind] as const),
    );
    const names = [...builtIn.names(), ...customNames].filter((name) => wanted(...name));
    return names.flatMap((name) => find(...name) ?? []).filter(({ resource }) => resource !== "");
  }

  function versionsOf(of: Kind): Kind[] {
    if (of.resource === "" || !find(of.apiVersion, of.kind)) return [of];
    const all = kindsWhere((apiVersion, kind) => kind === of.kind && groupOf(apiVersion) === of.group);
    return of.origin === "crd" ? all : all.sort((left, right) => compareVersions(left.version, right.version));
  }

  function findSubresource(parent: Kind, subresource: string): Kind | undefined {
    if (parent.origin !== "guessed" && !parent.subresources.includes(subresource)) return undefined;
    if (parent.origin !== "built-in") return subresource === "scale" ? find("autoscaling/v1", "Scale") : parent;
    const takes = builtIn.subresourceKind(parent, subresource);
    return takes ? find(...takes) : parent;
  }

  function guess(apiVersion: string, kind: string, hints: Hints, findSchema?: SchemaFinder): Kind {
    const { resource = pluralOf(kind), namespaced } = hints;
    return cached(guesses, `${apiVersion} ${kind} ${resource} ${namespaced}`, () => {
      const names = { apiVersion, kind, resource, namespaced };
      const found = findSchema?.(apiVersion, kind);
      const described = found && readDefinition(definitionFrom(found.schema, names));
      if (typeof described === "string") found?.reject(described);
      const answer = typeof described === "object" ? described.availability(apiVersion) : undefined;
      if (answer?.status === "served") return answer.kind;
      return createKind({ ...names, origin: "guessed", subresources: [] }, () =>
        customSchema({ type: "object" }, builtIn.metadata, true),
      );
    });
  }

  /** Gives the reason if it cannot. */
  function readDefinition(crd: Manifest): CustomKinds | string {
    const answer = builtIn.availability(crd.apiVersion, crd.kind);
    if (answer?.status !== "served")
      return answer?.status === "unserved" ? answer.message : noMatch(crd.apiVersion, crd.kind);
    const decoded = decode(answer.kind, crd);
    if (decoded.refusal) return decoded.refusal.message;
    const spec = decoded.object.spec as DefinitionSpec;
    const errors = specErrors(spec);
    if (errors.length > 0) return invalidObject(answer.kind, decoded.object.metadata.name ?? "", errors).message;
    return createCustomKinds(crd, spec, builtIn.metadata);
  }

  for (const crd of crds) {
    const read = readDefinition(crd);
    if (typeof read === "string") problems.push({ crd, message: read });
    else custom.set(qualified(read.spec.names.kind, read.spec.group), read);
  }

  return {
    problems,
    availability,
    find,
    findResource: (group, version, resource) =>
      kindsWhere((apiVersion) => apiVersion === apiVersionOf(group, version)).find(
        (kind) => kind.resource === resource,
      ),
    findSubresource,
    versionsOf: (kind) => cached(versions, kind, () => versionsOf(kind)),
    kinds: () => kindsWhere(() => true),
    guess,
  };
}
