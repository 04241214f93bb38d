// Text that can be read more than once: a file's, or a pipe's that was kept.
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import type { Text } from "../sources/host.js";
import { guarded } from "./errors.js";

const CHUNK_BYTES = 64 * 1024;
const SPOOL_ABOVE_BYTES = 8 * 1024 * 1024;

export function* fileText(path: string): Generator<string> {
  const descriptor = guarded(() => openSync(path, "r"));
  try {
    yield* decode(bytesOf(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a stream to its end. A long one goes to a file without a name, which nothing can leave behind. */
export async function spool(stream: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<Text> {
  const held: Buffer[] = [];
  let length = 0;
  let descriptor: number | undefined;
  for await (const chunk of stream) {
    held.push(chunk);
    length += chunk.length;
    if (length <= SPOOL_ABOVE_BYTES) continue;
    descriptor ??= openNameless();
    for (const bytes of held.splice(0)) writeFileSync(descriptor, bytes);
  }
  const whole = Buffer.concat(held);
  return () => decode(descriptor === undefined ? [whole] : bytesOf(descriptor));
}

function openNameless(): number {
  const folder = mkdtempSync(join(tmpdir(), "kadmit-"));
  try {
    return openSync(join(folder, "spool"), "w+", 0o600);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function* bytesOf(descriptor: number): Generator<Uint8Array> {
  for (let position = 0; ; ) {
    const bytes = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = guarded(() => readSync(descriptor, bytes, 0, CHUNK_BYTES, position));
    if (length === 0) return;
    position += length;
    yield bytes.subarray(0, length);
  }
}

function* decode(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const bytes of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? "";
}
