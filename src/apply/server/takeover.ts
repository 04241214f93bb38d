// After a server-side apply, kubectl takes over from client-side apply with up to three more writes.
import type { KubeObject, Manifest } from "../../api/manifest.js";
import type { Kind } from "../../schema/kind.js";
import { intersection, isEmpty, onlyField, union } from "../fields/field-set.js";
import { type Owner, ownersOf, setOwners } from "../fields/owners.js";
import { LAST_APPLIED, lastAppliedText } from "../last-applied.js";
import type { Stop, Target, Write } from "../write.js";
import { KUBECTL, serverSideWrite } from "./server-side.js";

const ANNOTATION = onlyField("metadata", "annotations", LAST_APPLIED);

function annotationOwners(owners: readonly Owner[], operation: "Apply" | "Update"): Owner[] {
  return owners.filter((owner) => owner.operation === operation && !isEmpty(intersection(owner.fields, ANNOTATION)));
}

/**
 * `send` makes one write over the object that it is given, and returns what is then stored. When it refuses one,
 * kubectl only warns, and the apply still counts as done.
 */
export function takeOver(
  target: Target & { readonly stored: KubeObject },
  manifest: Manifest,
  { manager, force }: { readonly manager: string; readonly force: boolean },
  send: (write: Write | Stop, over: KubeObject) => KubeObject | undefined,
): void {
  const { kind } = target;
  let stored: KubeObject | undefined = target.stored;
  const text = lastAppliedText(stored);
  if (manager === KUBECTL && text && annotationOwners(ownersOf(kind, stored), "Apply").length === 0) {
    const { name, namespace } = stored.metadata;
    const annotation = {
      apiVersion: kind.apiVersion,
      kind: kind.kind,
      metadata: { name, namespace, annotations: { [LAST_APPLIED]: text } },
    };
    stored = send(serverSideWrite(target, annotation, "kubectl-last-applied", false), stored);
  }
  const owners = stored && handedOver(kind, stored, manager);
  if (!stored || !owners) return;
  stored = send({ body: stored, manager, finish: (object) => setOwners(object, owners) }, stored);
  // Now that the manager owns them, the fields that the manifest has dropped go.
  if (stored) send(serverSideWrite({ ...target, stored }, manifest, manager, force), stored);
}

/** The owners once `manager` has all that client-side apply had; undefined if there is nothing to hand over. */
function handedOver(kind: Kind, stored: KubeObject, manager: string): Owner[] | undefined {
  const owners = ownersOf(kind, stored);
  const names = annotationOwners(owners, "Update").map((owner) => owner.manager);
  const givers = owners.filter(
    (owner) => owner.operation === "Update" && !owner.subresource && names.includes(owner.manager),
  );
  const taker =
    owners.find((owner) => owner.operation === "Apply" && !owner.subresource && owner.manager === manager) ?? givers[0];
  if (!taker || givers.length === 0) return undefined;
  const given = givers.filter(({ apiVersion }) => apiVersion === taker.apiVersion).map(({ fields }) => fields);
  const heir = { ...taker, manager, operation: "Apply", fields: union(taker.fields, ...given) };
  return [...owners.filter((owner) => owner !== taker && !givers.includes(owner)), heir];
}
