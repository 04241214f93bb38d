// Node ends a program that fills its heap with a crash dump, after a long struggle. This ends it sooner, and says why.
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { UsageError } from "../api/usage-error.js";
import { MIB } from "../manifest/limits.js";

const INTERVAL_MS = 20;
/** Of the heap. V8 may give up from 0.8 on. The gap between them keeps collections rare. */
const [SUSPECT, FULL] = [0.78, 0.7];

let nextLook = 10 * INTERVAL_MS;
let largestYoung = 0;
/** Renders that are under way go on asking after the first was refused. */
let refusal: UsageError | undefined;

/** For every loop that keeps what it reads. Throws a `UsageError` if the heap is nearly full. */
export function watchMemory(): void {
  if (refusal) throw refusal;
  if (performance.now() < nextLook) return;
  if (fullness() > SUSPECT) refuseIfFull();
  nextLook = performance.now() + INTERVAL_MS;
}

function refuseIfFull(): void {
  // Much of it may be garbage.
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  if (fullness() < FULL) return;
  const limit = Math.round(heap().limit / MIB);
  refusal = new UsageError(
    `this input needs more than the limit of about ${limit} MB that Node has for its heap. Judge less at once, or raise it with NODE_OPTIONS=--max-old-space-size=${2 * limit}`,
  );
  throw refusal;
}

function fullness(): number {
  const { used, limit } = heap();
  return used / limit;
}

/** Without the young generation, for which the limit counts three halves. */
function heap(): { used: number; limit: number } {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
  largestYoung = Math.max(largestYoung, young?.space_size ?? 0);
  return { used: used - (young?.space_used_size ?? 0), limit: limit - 1.5 * largestYoung };
}
