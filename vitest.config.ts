import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const SLOW = /package\/install|every-exercise|site\/edition|twins\.test/;

/** A first run orders files by size, which would leave one core to finish a slow one alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    // Files share their modules, which spares each the loading and compiling of the sandbox.
    isolate: false,
    sequence: { sequencer: SlowFirst },
    // Generous because no test measures speed: that is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
