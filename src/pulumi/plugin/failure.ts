import type { JsonObject } from "../../api/json.js";
import type { Steps } from "../unknowns.js";

/** What is wrong with one input. */
export interface Failure {
  readonly path: Steps;
  readonly reason: string;
}

/** The object was written but did not become ready, so the engine must record it all the same. */
export class NotReadyError extends Error {
  override readonly name = "NotReadyError";
  readonly id: string;
  readonly state: JsonObject;

  constructor(message: string, id: string, state: JsonObject) {
    super(message);
    this.id = id;
    this.state = state;
  }
}
