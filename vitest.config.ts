import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Loading the engine anew for each file would take longer than most tests do.
const shared = { isolate: false, experimental: { fsModuleCache: true } };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "offline",
          include: ["test/**/*.test.ts"],
          exclude: ["test/live/**"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          maxWorkers: "100%",
          // So that no file leaves them to the next.
          restoreMocks: true,
          unstubEnvs: true,
        },
      },
      {
        test: {
          ...shared,
          name: "live",
          include: ["test/live/**/*.test.ts"],
          testTimeout: 900_000,
          hookTimeout: 900_000,
          // These spend much of their time waiting for servers.
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
