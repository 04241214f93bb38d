import { mentions } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import { REQUESTS_AT_ONCE } from "../cel/environment.js";
import { MIB } from "../manifest/limits.js";
import { extentOf } from "../manifest/source.js";
import type { Input } from "../sources/input.js";
import { manifestsIn } from "../sources/manifests.js";
import type { Reading } from "../sources/reading.js";
import type { GatheredState } from "./state.js";

export type Batch = readonly (readonly [Manifest, Input])[];

const MOST_TEXT = MIB / 4;

/** Such a document may get a note in place of a result, which must come before the notes of reading on. */
export function mayWaitForRendering(document: Manifest, { origin }: Input): boolean {
  return origin !== "named" && mentions(document, "${");
}

/** The inputs' documents in their order, so many at a time as can be judged together in little memory. */
export function* batchesOf(inputs: readonly Input[], reading: Reading, { memories }: GatheredState): Generator<Batch> {
  let batch: [Manifest, Input][] = [];
  let length = 0;
  for (const input of inputs) {
    for (const document of manifestsIn(input, reading, { memory: memories.get(input) })) {
      length += extentOf(document);
      batch.push([document, input]);
      if (batch.length < REQUESTS_AT_ONCE && length < MOST_TEXT && !mayWaitForRendering(document, input)) continue;
      yield batch;
      [batch, length] = [[], 0];
    }
  }
  yield batch;
}
