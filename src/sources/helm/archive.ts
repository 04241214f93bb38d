import { MIB } from "../../manifest/limits.js";
import { RenderFault } from "../render/failures.js";
import { type HeldFile, pathFrom, type Tree, tableTree } from "../render/tree.js";

/** As in Helm. */
const MOST_UNPACKED = 100 * MIB;

/** A packed chart's files, without the folder that holds them. Links are left out. */
export async function unpack(archive: Uint8Array, name: string): Promise<Tree> {
  const { unpackTar } = await import("modern-tar");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > MOST_UNPACKED) throw new Error(`it holds more than ${MOST_UNPACKED / MIB} MiB`);
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([archive.slice()]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  const entries = await new Response(stream)
    .arrayBuffer()
    .then(unpackTar)
    .catch((error: Error) => {
      throw new RenderFault(`${name} is no packed chart: ${error.message || "it is not compressed with gzip"}`);
    });
  const files = new Map<string, HeldFile>();
  for (const { header, data = new Uint8Array() } of entries) {
    const path = pathFrom(".", header.name.replace(/^[^/]*\//, ""));
    // It was applied when the chart was packed.
    if (header.type === "file" && path !== ".helmignore") files.set(path, { bytes: () => data });
  }
  return tableTree(files);
}
