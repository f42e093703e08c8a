import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compiler } from "../../../src/features/twins/build/cpp.ts";
import { temporaryFolder } from "../../temporary-folder.ts";
import { generateProgram } from "./generate.ts";
import { runCpp } from "./run-cpp.ts";

const SEEDS = process.env.STEPBOOK_SEEDS?.split(",").map(Number) ?? [1, 2, 3];

test.runIf(compiler).each(SEEDS)("random program %i prints what g++ prints", async (seed) => {
  const source = generateProgram(seed);
  const folder = temporaryFolder({ "main.cpp": source });
  execFileSync(compiler!.command, ["-std=c++17", "-w", "main.cpp"], { cwd: folder });
  const expected = execFileSync(join(folder, "a.out"), { encoding: "utf8" });
  expect(expected.split("\n").length).toBeGreaterThan(100);
  for (const trace of [false, true]) {
    const { outcome } = await runCpp(source, { trace });
    expect(outcome.problems).toEqual([]);
    expect(outcome.output).toBe(expected);
  }
});
