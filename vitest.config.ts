import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Short files that take long. Vitest goes by size until it has timed a run, and would leave them to run alone at the end. */
const SLOW = /\/(scheduling|install|pulumi-lifecycle|pulumi-gone|input|one-answer)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => a.project.name.localeCompare(b.project.name) || rank(a) - rank(b));
  }
}

// Loading the engine anew for each file would take longer than most tests do.
const shared = { isolate: false, experimental: { fsModuleCache: true } };

export default defineConfig({
  test: {
    // The tests spend much of their time waiting for servers and child processes.
    maxWorkers: "100%",
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        test: {
          ...shared,
          name: "offline",
          include: ["test/**/*.test.ts"],
          exclude: ["test/live/**"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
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
        },
      },
    ],
  },
});
