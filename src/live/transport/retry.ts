import type { Reply } from "./exchange.js";

const MAX_THROTTLED_RETRIES = 10;
const MAX_FAULT_RETRIES = 3;
const GATEWAY_FAULTS = new Set([502, 503, 504]);
const NEVER_SENT = new Set(["ECONNREFUSED", "EAI_AGAIN"]);
const CUT_OFF = new Set(["ECONNRESET", "EPIPE", "ETIMEDOUT"]);

/** How long to wait before trying again; undefined if the outcome is final. */
export function retryDelayMs(
  outcome: Reply | NodeJS.ErrnoException,
  repeatable: boolean,
  retries: number,
): number | undefined {
  const backOff = Math.min(200 * 2 ** retries, 5000);
  if (outcome instanceof Error) {
    const safe = NEVER_SENT.has(outcome.code ?? "") || (repeatable && CUT_OFF.has(outcome.code ?? ""));
    return safe && retries < MAX_FAULT_RETRIES ? backOff : undefined;
  }
  const asked = retryAfterMs(outcome.headers["retry-after"]?.[0]);
  // A throttled request was never carried out. A plain 500 is how the server refuses an apply with an unknown field.
  if (outcome.code === 429) return retries < MAX_THROTTLED_RETRIES ? (asked ?? backOff) : undefined;
  const passing = GATEWAY_FAULTS.has(outcome.code) || (outcome.code >= 500 && asked !== undefined);
  return passing && repeatable && retries < MAX_FAULT_RETRIES ? (asked ?? backOff) : undefined;
}

function retryAfterMs(header = ""): number | undefined {
  const delay = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}
