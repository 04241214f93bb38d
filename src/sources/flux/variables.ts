import { listAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { isOn, objectAt, textAt } from "../fields.js";
import { nameOf, namespaceOf } from "../render/deployed.js";
import { RenderFault } from "../render/failures.js";
import type { Scope } from "../render/scope.js";
import { entriesOf, STAND_IN } from "../render/unknown.js";
import type { Variables } from "./substitute.js";

const SECRET_MAKERS = [
  "ExternalSecret.external-secrets.io",
  "SealedSecret.bitnami.com",
  "OnePasswordItem.onepassword.com",
];

function secretsMadeBy(makers: readonly Manifest[]): Set<string> {
  return new Set(
    makers.map((each) => `${namespaceOf(each)}/${textAt(each, "spec", "target", "name") || nameOf(each)}`),
  );
}

/** A Secret that a controller will make is there, even if it is optional, and its content is not known. */
export function willBeMade(kind: string, namespace: string, name: string, scope: Scope): boolean {
  return (
    kind === "Secret" && SECRET_MAKERS.some((maker) => scope.all(maker, secretsMadeBy).has(`${namespace}/${name}`))
  );
}

/** Undefined if nothing is substituted. `built` is what the Kustomization deploys, which may hold its own variables. */
export function variablesOf(kustomization: Manifest, built: readonly Manifest[], scope: Scope): Variables | undefined {
  const postBuild = objectAt(kustomization, "spec", "postBuild");
  const namespace = namespaceOf(kustomization);
  const values = new Map<string, string>();
  const unknown: string[] = [];
  for (const reference of listAt(postBuild, "substituteFrom")) {
    const [kind, name, isOptional] = [
      textAt(reference, "kind"),
      textAt(reference, "name"),
      isOn(reference, "optional"),
    ];
    const own = built.find((each) => each.kind === kind && nameOf(each) === name && namespaceOf(each) === namespace);
    const holder =
      scope.find(kind, namespace, name, own ? undefined : isOptional ? "optional variables" : "variables") ?? own;
    if (holder) for (const [key, value] of entriesOf(holder)) values.set(key, value);
    else if (!isOptional || willBeMade(kind, namespace, name, scope)) unknown.push(`${kind} ${name}`);
  }
  for (const key of Object.keys(objectAt(postBuild, "substitute")))
    values.set(key, textAt(postBuild, "substitute", key));

  const misnamed = [...values.keys()].find((name) => !/^[A-Za-z_]\w*$/.test(name));
  if (misnamed !== undefined) throw new RenderFault(`"${misnamed}" is no valid name for a variable`);
  for (const holder of unknown) {
    scope.note(note("value-unknown", `The variables of ${holder} are not in the repository. Supply it with -p.`));
  }
  // With no variable at all, Flux does not even apply defaults.
  const isAlways = textAt(postBuild, "substituteStrategy") === "Always";
  if (values.size === 0 && unknown.length === 0 && !isAlways) return undefined;
  return (name, hasDefault) =>
    values.get(name)?.replaceAll("\n", "") ?? (unknown.length > 0 && !hasDefault ? STAND_IN : undefined);
}
