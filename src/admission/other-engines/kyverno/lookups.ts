// What a Kyverno policy can ask beyond its request, and what of that the state answers.
import { type Json, valueAt } from "../../../api/json.js";
import { groupOf, type KubeObject, type Manifest, versionOf } from "../../../api/manifest.js";
import { note } from "../../../api/notes/catalogue.js";
import { notFound } from "../../../api/refusal.js";
import { CelError } from "../../../cel/values.js";
import { DEFINITIONS } from "../../../cluster/holdings.js";
import { kindIn, type Known, type StateNeed } from "../../../cluster/needs.js";
import { withheldFieldsOf } from "../../../cluster/snapshot/withheld.js";
import { type Catalog, createCatalog } from "../../../schema/catalog.js";
import type { Kind } from "../../../schema/kind.js";
import { inVersion } from "../../matching/inputs.js";
import type { Policy } from "../../matching/policy-set.js";
import type { Review } from "../../plugin.js";
import { engineRelease } from "../verdicts.js";

/** Thrown through the evaluator, so that no `||` or failure policy can turn it into a verdict. */
export class Unanswerable {
  constructor(readonly reason: string) {}
}

/** Each may throw an `Unanswerable`. A `namespace` of "" stands for all. */
export interface Lookups {
  get(apiVersion: string, resource: string, namespace: string, name: string): Json | CelError;
  list(apiVersion: string, resource: string, namespace: string): readonly Manifest[];
  image(reference: string): Json;
}

export function askRegistry(): never {
  throw new Unanswerable("it asks an image registry");
}

interface Call {
  readonly apiVersion: string;
  readonly resource: string;
  /** It is written to ask only in the request's namespace. */
  readonly isLocal: boolean;
}

const CALL =
  /\bresource\s*\.\s*(?:Get|List)\(\s*["']([\w./-]+)["']\s*,\s*["']([\w-]+)["']\s*(,\s*(?:object\.metadata|request)\.namespace\s*[,)])?/g;

function textsIn(value: Json | undefined): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

/** The lookups that spell out their resource. Only those can be prepared for. */
function callsIn(policy: Manifest): Call[] {
  return textsIn(valueAt(policy, "spec"))
    .flatMap((text) => [...text.matchAll(CALL)])
    .map(([, apiVersion = "", resource = "", local]) => ({ apiVersion, resource, isLocal: local !== undefined }));
}

function kindOf({ apiVersion, resource }: Omit<Call, "isLocal">, catalog: Catalog): Kind | undefined {
  return catalog.findResource(groupOf(apiVersion), versionOf(apiVersion), resource);
}

export function lookupNeeds(policies: readonly Manifest[], { held }: Known): StateNeed[] {
  const calls = policies.flatMap(callsIn);
  if (calls.length === 0) return [];
  const catalog = createCatalog(engineRelease(), held(kindIn(DEFINITIONS)));
  return calls.flatMap((call) => {
    const kind = kindOf(call, catalog);
    return kind
      ? { groupKind: kind.groupKind, version: kind.version, everywhere: call.isLocal ? undefined : true }
      : [];
  });
}

/** `isFetched` tells a CRD that came from a running cluster for another reason, too late for its objects to be read. */
export function stateLookups(policy: Policy, review: Review, isFetched: (crd: Manifest) => boolean): Lookups {
  const { cluster } = review;

  function declared(apiVersion: string, resource: string): Kind {
    if (!callsIn(policy.object).some((call) => call.apiVersion === apiVersion && call.resource === resource))
      throw new Unanswerable("it works out which resource to look up, and kadmit reads only those that are spelt out");
    const kind = kindOf({ apiVersion, resource }, cluster.catalog);
    if (kind && !(kind.definition && isFetched(kind.definition.crd))) return kind;
    throw new Unanswerable(`it looks up ${resource} (${apiVersion}). Supply their CRD with -p`);
  }

  function seen(object: KubeObject, kind: Kind): KubeObject {
    if (withheldFieldsOf(object).length > 0)
      throw new Unanswerable("it reads a Secret, whose values the snapshot lacks");
    return inVersion(object, kind, review);
  }

  return {
    get(apiVersion, resource, namespace, name) {
      const kind = declared(apiVersion, resource);
      const found = cluster.get(kind.groupKind, kind.namespaced ? namespace : "", name);
      if (found) return seen(found, kind);
      if (cluster.complete) return new CelError(`failed to get resource: ${notFound(kind, name).message}`);
      const place = kind.namespaced ? `${namespace}/${name}` : name;
      throw new Unanswerable(`it reads the ${kind.kind} ${place}, which is not in the input. Supply it with -p`);
    },
    list(apiVersion, resource, namespace) {
      const kind = declared(apiVersion, resource);
      if (!cluster.complete) {
        const message = `Policy "${policy.name}" lists ${resource}, and saw only those in the input. Supply any others with -p.`;
        review.note(note("list-assumed", message));
      }
      return cluster.list(kind.groupKind, (kind.namespaced && namespace) || undefined).map((each) => seen(each, kind));
    },
    image: askRegistry,
  };
}
