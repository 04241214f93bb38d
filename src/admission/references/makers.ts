// The objects from which an operator or a controller plainly makes a ConfigMap, a Secret or a claim.
import { isObject, type Json, listAt, valueAt } from "../../api/json.js";
import { groupOf, type Manifest } from "../../api/manifest.js";
import { podTemplateOf } from "../../api/pod.js";

export interface Made {
  /** Whole names. */
  readonly names: readonly string[];
  /** What it makes is named like this, or begins with this and a dash. */
  readonly stems?: readonly string[];
  /** It can make them in other namespaces. */
  readonly anywhere?: boolean;
}

const BUILT_IN_GROUP = /^[^.]*$|^(?!gateway\.)[a-z.]+\.k8s\.io$/;
const NAMES_A_TARGET = /secret|configmap|claim|target|destination/i;
const COPIED_ELSEWHERE = /reflect|replicat|kubed/;
const NAME = /[a-z0-9][-a-z0-9.]*/g;
const LONGEST_NAME = 253;

const texts = (values: readonly (Json | undefined)[]): string[] =>
  values.filter((value): value is string => typeof value === "string" && value.length <= LONGEST_NAME);

/** The values of fields such as `secretName`, and the names under those such as `target`. */
function targetsIn(value: Json | undefined, isUnderTarget: boolean, found: Json[]): Json[] {
  if (Array.isArray(value)) for (const item of value) targetsIn(item, isUnderTarget, found);
  else if (isObject(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const isTarget = NAMES_A_TARGET.test(key);
      if (typeof inner !== "string") targetsIn(inner, isUnderTarget || isTarget || key === "metadata", found);
      else if (isTarget || (isUnderTarget && key === "name")) found.push(inner);
    }
  }
  return found;
}

/** A Job that is told a name on its command line is there to make that thing, such as a webhook's certificate. */
function namesGivenTo(job: Manifest): string[] {
  const spec = podTemplateOf(job)?.spec as Json | undefined;
  return [...listAt(spec, "initContainers"), ...listAt(spec, "containers")]
    .flatMap((each) => [
      ...listAt(each, "command"),
      ...listAt(each, "args"),
      ...listAt(each, "env").map((env) => valueAt(env, "value")),
    ])
    .flatMap((word) => (typeof word === "string" ? (word.match(NAME) ?? []) : []));
}

export function madeBy(manifest: Manifest): Made | undefined {
  const { apiVersion, kind, metadata, spec } = manifest;
  const annotations = isObject(metadata?.annotations) ? metadata.annotations : {};
  const own = texts([metadata?.name]);
  if (!BUILT_IN_GROUP.test(groupOf(apiVersion))) {
    // A Certificate, an ExternalSecret, a SealedSecret, a database: no list of operators could be whole.
    return { names: texts(targetsIn(spec, false, [])), stems: own, anywhere: !metadata?.namespace };
  }
  switch (kind) {
    case "StatefulSet":
      return {
        names: [],
        stems: listAt(spec, "volumeClaimTemplates").map((claim) => `${valueAt(claim, "metadata", "name")}-${own[0]}`),
      };
    case "Job":
    case "CronJob":
      return { names: namesGivenTo(manifest) };
    case "Ingress":
      return Object.keys(annotations).some((key) => /cert-manager|acme/.test(key))
        ? { names: texts(listAt(spec, "tls").map((tls) => valueAt(tls, "secretName"))) }
        : undefined;
    case "Service":
      return {
        names: texts(
          Object.entries(annotations).map(([key, value]) => (key.endsWith("secret-name") ? value : undefined)),
        ),
      };
    case "ConfigMap":
    case "Secret":
      return Object.keys(annotations).some((key) => COPIED_ELSEWHERE.test(key))
        ? { names: own, anywhere: true }
        : undefined;
    default:
      return undefined;
  }
}
