import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/**
 * These build the book, compile its C++ or run all its exercises, the slowest first. Only one may
 * build in this folder, as every build writes .astro/.
 */
const WHOLE_BOOK = [
  "tests/package/install.test.ts",
  "tests/features/exercise/every-exercise.test.ts",
  "tests/site/edition.test.ts",
  "tests/features/twins/twins.test.ts",
  "tests/features/exercise/answers.test.ts",
  "tests/features/exercise/mutants.test.ts",
  "tests/features/review/generated.test.ts",
];

/** A first run orders files by size, which would leave one core to finish a slow one alone. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      WHOLE_BOOK.findIndex((path) => moduleId.endsWith(path));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["tests/**/*.test.{ts,tsx}"], exclude: WHOLE_BOOK },
      },
      { extends: true, test: { name: "book", include: WHOLE_BOOK } },
    ],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    // Files share their modules, which spares each the loading and compiling of the sandbox.
    isolate: false,
    sequence: { sequencer: SlowestFirst },
    // Generous because no test measures speed: that is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
