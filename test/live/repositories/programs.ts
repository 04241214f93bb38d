import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, vi } from "vitest";
import { renderers } from "../../../tools/renderers.js";

/** Puts the real programs on the PATH of this file's tests, with a cache of their own. */
export function useRenderers(): void {
  const cache = mkdtempSync(join(tmpdir(), "kadmit-cache-"));
  beforeAll(async () => {
    vi.stubEnv("PATH", [...(await renderers()), process.env.PATH].join(delimiter));
    vi.stubEnv("KADMIT_CACHE", cache);
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    rmSync(cache, { recursive: true });
  });
}
