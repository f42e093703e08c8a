import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    // Generous because no test measures speed: that is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
