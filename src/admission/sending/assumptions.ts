// Where an answer rests on more than is known of the stored object.
import { equalJson } from "../../api/json.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { convert } from "../../kinds/lifecycle.js";
import type { Server } from "../request-review.js";
import type { Delivery, Parcel } from "./deliver.js";

export function assumptionNotes(server: Server, parcel: Parcel, { stop }: Delivery): Note[] {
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
  return [...new Set(messages)].map((message) => note("stored-object-assumed", message));
}
