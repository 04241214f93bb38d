import type { Manifest } from "../../api/manifest.js";
import type { UserInfo } from "../../api/request.js";
import { UsageError } from "../../api/usage-error.js";

export const APPLY_MODES = ["client", "server", "replace"] as const;

/** `kubectl apply`, `kubectl apply --server-side` or `kubectl replace`. */
export type ApplyMode = (typeof APPLY_MODES)[number];

/** How a manifest gets to the cluster. */
export interface Sending {
  /**
   * Answer as kubectl would in this mode, with its bookkeeping. By default a new object is a plain CREATE, and an
   * existing one is merged as `kubectl apply` merges.
   */
  apply?: ApplyMode;
  /** Who comes to own the fields. By default kubectl's own name for the mode. */
  fieldManager?: string;
  /** Take fields from other managers, where server-side apply would otherwise be refused. */
  forceConflicts?: boolean;
  /** Who makes a request that names nobody. By default an admin in `system:masters`. */
  userInfo?: UserInfo;
}

/** What is known of an object's life so far. */
export interface Past {
  /** What the cluster holds, with its status and `managedFields`. */
  readonly stored?: Manifest;
  /** The manifest that was sent last time, in the same way. */
  readonly earlier?: Manifest;
}

export const COMMANDS: Readonly<Record<ApplyMode, string>> = {
  client: "kubectl apply",
  server: "kubectl apply --server-side",
  replace: "kubectl replace",
};

const LONGEST_MANAGER = 128;

/** Throws on what kubectl would not take. */
export function checkSending(sending: Sending): Sending {
  const { apply, fieldManager, forceConflicts } = sending;
  if (apply !== undefined && !APPLY_MODES.includes(apply)) {
    throw new UsageError(`"${apply}" is no way to apply; use client, server or replace`);
  }
  if (forceConflicts && apply !== "server") {
    throw new UsageError("conflicts can be forced only in server-side apply (--apply server)");
  }
  if (fieldManager !== undefined && (fieldManager.length > LONGEST_MANAGER || !/^\P{C}+$/u.test(fieldManager))) {
    throw new UsageError(`a field manager's name must have 1 to ${LONGEST_MANAGER} printable characters`);
  }
  return sending;
}
