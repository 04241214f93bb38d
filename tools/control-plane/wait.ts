import { setTimeout as sleep } from "node:timers/promises";

/** Asks `probe` until it gives something, and returns that. `what` completes "gave up waiting for ...". */
export async function waitFor<T>(
  what: string,
  probe: () => Promise<T | undefined | false>,
  { seconds = 60, everyMs = 50 }: { seconds?: number; everyMs?: number } = {},
): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const found = await probe();
    if (found !== undefined && found !== false) return found;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what} after ${seconds} s`);
    await sleep(everyMs);
  }
}
