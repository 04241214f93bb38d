// Where an answer rests on more than is known of the stored object.
import { equalJson } from "../../api/json.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { convert } from "../../kinds/lifecycle.js";
import type { Server } from "../request-review.js";
import type { Delivery, Parcel } from "./deliver.js";
import type { Past } from "./sending.js";

export function assumptionNotes(server: Server, parcel: Parcel, past: Past, { result, stop }: Delivery): Note[] {
  const { kind, release, stored, apply } = parcel;
  if (!stored) return [];
  const messages: string[] = [];
  const owners = stored.metadata.managedFields ?? [];
  if (stop?.isConflict && owners.length === 0) {
    messages.push(
      `The stored ${kind.kind} has no managedFields, so all of it was taken to be another manager's. kubectl get prints them only with --show-managed-fields.`,
    );
  }
  for (const { apiVersion = "", subresource } of apply === "server" ? owners : []) {
    const other = server.store.catalog.find(apiVersion, kind.kind);
    if (!other || other === kind || subresource === "status") continue;
    if (equalJson(convert(stored, kind, other, release), { ...stored, apiVersion })) continue;
    messages.push(
      `A manager wrote this ${kind.kind} as ${apiVersion}, whose fields differ from those of ${kind.apiVersion}. Conflicts and removals were worked out as if they did not.`,
    );
  }
  if (!past.stored && kind.groupKind === "PersistentVolumeClaim" && /\bbound\b/i.test(result.message ?? "")) {
    messages.push(
      "An earlier manifest does not tell whether a claim is bound, and this one was taken not to be. A bound claim may grow; give the stored one with --live or a snapshot.",
    );
  }
  return [...new Set(messages)].map((message) => note("stored-object-assumed", message));
}
