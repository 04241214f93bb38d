import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The tests spend much of their time waiting for servers and child processes.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "offline",
          include: ["test/**/*.test.ts"],
          exclude: ["test/live/**"],
          testTimeout: 120_000,
          // Loading the engine anew for each file would take longer than the tests do.
          isolate: false,
          experimental: { fsModuleCache: true },
        },
      },
      {
        test: {
          name: "live",
          include: ["test/live/**/*.test.ts"],
          testTimeout: 900_000,
          hookTimeout: 900_000,
          experimental: { fsModuleCache: true },
        },
      },
    ],
  },
});
