// What a Flux object waits for. If that never comes, nothing of it is applied, however sound its manifests are.
import type { FieldPath } from "../../api/field-error.js";
import { groupBy } from "../../api/group-by.js";
import { type Json, listAt, valueAt } from "../../api/json.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { locate } from "../../manifest/source.js";
import { textAt } from "../fields.js";
import { nameOf, namespaceOf } from "../render/deployed.js";
import { FLUX_KUSTOMIZATION, HELM_RELEASE } from "../render/references.js";

const SOURCE_PATHS = [
  ["spec", "sourceRef"],
  ["spec", "chartRef"],
  ["spec", "chart", "spec", "sourceRef"],
];

/** `given` is the cluster's state from `-p`. It may hold more than that, so these are notes and no errors. */
export function missingDependencies(
  deployed: readonly Manifest[],
  given: (groupKind: string) => readonly Manifest[],
): Note[] {
  const byKind = groupBy(deployed, groupKindOf);
  const ofRepository = namespaceIndex((groupKind) => byKind.get(groupKind) ?? []);
  const ofState = namespaceIndex(given);

  function lookUp(owner: Manifest, path: FieldPath, reference: Json | undefined, groupKind: string): Note[] {
    const name = textAt(reference, "name");
    const namespace = textAt(reference, "namespace") || namespaceOf(owner);
    const isIn = (namespaces: string[]) => namespaces.includes(namespace) || namespaces.includes("");
    if (name === "" || namespace === "" || isIn(ofRepository(groupKind, name))) return [];
    const found = [...ofRepository(groupKind, name), ...ofState(groupKind, name)];
    if (isIn(found)) return [];
    // A source is often made by Flux's installation. One that is nowhere is told of when it is rendered.
    if (found.length === 0 && groupKind !== groupKindOf(owner)) return [];
    const advice =
      found.length > 0
        ? `There is one in ${found[0]}: set the reference's namespace.`
        : "If the cluster gets it in another way, supply it with -p.";
    const message = `${owner.kind} ${nameOf(owner)} needs the ${groupKind.split(".")[0]} ${namespace}/${name}, which was not found. Flux applies nothing of it until that is there. ${advice}`;
    return [note("dependency-missing", message, locate(owner, path))];
  }

  return [FLUX_KUSTOMIZATION, HELM_RELEASE].flatMap((groupKind) =>
    (byKind.get(groupKind) ?? []).flatMap((owner) => [
      ...listAt(owner, "spec", "dependsOn").flatMap((each, i) =>
        lookUp(owner, ["spec", "dependsOn", i], each, groupKind),
      ),
      ...SOURCE_PATHS.flatMap((path) => {
        const reference = valueAt(owner, ...path);
        return lookUp(owner, path, reference, `${textAt(reference, "kind")}.source.toolkit.fluxcd.io`);
      }),
    ]),
  );
}

/** The namespaces that have an object of a kind and name. A kind is read when it is first asked for. */
function namespaceIndex(
  all: (groupKind: string) => readonly Manifest[],
): (groupKind: string, name: string) => string[] {
  const kinds = new Map<string, Map<string, Manifest[]>>();
  return (groupKind, name) =>
    (remembered(kinds, groupKind, () => groupBy(all(groupKind), nameOf)).get(name) ?? []).map(namespaceOf);
}
