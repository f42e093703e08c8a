/** Beside each program is what it prints when built by g++ 12 with `-std=c++17` on x86-64 Linux. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../../src/machine/run.ts";

const FOLDER = join(import.meta.dirname, "programs");
const read = (name: string) => readFileSync(join(FOLDER, name), "utf8");

test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".cpp")))(
  "%s prints what g++ prints",
  async (name) => {
    const { outcome } = await run({ file: "main.cpp", source: read(name), trace: false });
    expect(outcome.problems).toEqual([]);
    expect(outcome.output).toBe(read(name.replace(".cpp", ".txt")));
  },
);
