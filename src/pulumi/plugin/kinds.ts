import type { JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { applyDefaults } from "../../kinds/lifecycle.js";
import { NEWEST, parseRelease, releaseOf } from "../../releases/release.js";
import { type Catalog, createCatalog } from "../../schema/catalog.js";
import { decode } from "../../schema/decode.js";
import type { Kind } from "../../schema/kind.js";
import type { ResourceType } from "../resource-type.js";

let catalog: Catalog | undefined;

/** The newest release, with every version of the policy kinds. What an older cluster lacks, its dry run reports. */
export function policyCatalog(): Catalog {
  catalog ??= createCatalog(releaseOf(NEWEST.minor, false), []);
  return catalog;
}

export function kindOf({ apiVersion, kind }: ResourceType): Kind {
  const found = policyCatalog().find(apiVersion, kind);
  if (!found) throw new Error(`kadmit has no schema for ${kind} in ${apiVersion}`);
  return found;
}

/** The inputs as the server would hold them. Undefined if it would refuse to decode them. */
export function withDefaults(type: ResourceType, inputs: JsonObject): KubeObject | undefined {
  const decoded = decode(kindOf(type), inputs);
  if (decoded.refusal || decoded.unknownFields.length > 0) return undefined;
  applyDefaults(kindOf(type), decoded.object, NEWEST);
  return decoded.object;
}

/** Kubernetes has dropped the kind itself by that release, and its objects with it. No flag brings them back. */
export function isRemovedFrom(version: string, { apiVersion, kind }: ResourceType): boolean {
  return kind === "PodSecurityPolicy" && !createCatalog(parseRelease(version), []).find(apiVersion, kind);
}
