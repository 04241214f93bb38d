import type { Source } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";

/** The repository is at fault: its own tools would not deploy this either. */
export class RenderFault extends Error {
  override readonly name = "RenderFault";

  constructor(
    message: string,
    readonly source?: Source,
  ) {
    super(message);
  }
}

/** Something is needed that kadmit does not have, or may not use. The message says what, and what to do. */
export class Unseen extends Error {
  override readonly name = "Unseen";
}

export function unseenNote(message: string, source?: Source): Note {
  return note("workloads-not-seen", message, source);
}

/** A failure proves no fault where the tool was given less than a cluster would give it. */
export async function excusing<Result>(lack: string | undefined, render: () => Promise<Result>): Promise<Result> {
  try {
    return await render();
  } catch (error) {
    if (lack === undefined || !(error instanceof RenderFault)) throw error;
    throw new Unseen(`${lack} So this could not be rendered: ${error.message}`);
  }
}
