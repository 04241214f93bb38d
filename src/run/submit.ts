// How a document reaches the server: as a new object, or as an update of one that is there.
import type { Engine } from "../admission/engine.js";
import type { Manifest } from "../api/manifest.js";
import type { UserInfo } from "../api/request.js";
import type { AdmissionResult } from "../api/result.js";
import { namesakes } from "./identity.js";

/** What was there before the run. */
export interface Earlier {
  /** The manifests as they were. They win over `stored`. */
  readonly previous?: readonly Manifest[];
  /** Objects as a cluster holds them. */
  readonly stored?: readonly Manifest[];
}

/** Who sends one document, and how. */
export interface Sender {
  readonly userInfo?: UserInfo;
}

export interface Submitted {
  readonly results: AdmissionResult[];
  readonly oldObject: Manifest | undefined;
}

export type Submit = (document: Manifest, sender?: Sender) => Submitted;

export function submitter(engine: Engine, { previous = [], stored = [] }: Earlier): Submit {
  const earlierVersionOf = namesakes([...stored, ...previous], engine);
  return (document, sender) => {
    const oldObject = earlierVersionOf(document);
    return { results: engine.check(document, oldObject, sender?.userInfo), oldObject };
  };
}
