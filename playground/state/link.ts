// A link's fragment is `v1=` and the workspace as JSON, compressed by zlib and in base64url. Browsers send it to no server.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { MOST_TEXT, TOO_LARGE, type Workspace, workspaceOf } from "./workspace.js";

const VERSION = "1";
/** A character takes at most six bytes in JSON. */
const MOST_BYTES = 7 * MOST_TEXT;
const DAMAGED = "It is damaged or cut short. Ask for it again, and copy all of it.";

export async function fragmentOf(workspace: Workspace): Promise<string> {
  const packed = new Blob([JSON.stringify(workspace)]).stream().pipeThrough(new CompressionStream("deflate"));
  return `#v${VERSION}=${toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

/** Throws an error whose message is for the user. */
export async function readFragment(fragment: string): Promise<Workspace> {
  const [, version, data = ""] = /^#v(\d{1,4})=(.*)$/s.exec(fragment) ?? [];
  if (version === undefined) throw new Error(DAMAGED);
  if (version !== VERSION) throw new Error(`It has format ${version}, which needs a later release of kadmit.`);

  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) output.error(new Error(TOO_LARGE));
      else output.enqueue(chunk);
    },
  });
  let value: unknown;
  try {
    const bytes = new Blob([fromBase64url(data)]).stream().pipeThrough(new DecompressionStream("deflate"));
    value = await new Response(bytes.pipeThrough(limit)).json();
  } catch {
    throw new Error(size > MOST_BYTES ? TOO_LARGE : DAMAGED);
  }
  return workspaceOf(value);
}
