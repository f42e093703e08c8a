import { expect, test } from "vitest";
import { labChoices } from "../../../src/features/lab/records.ts";

test("choices of version 1 are read", () => {
  const choices = {
    sorts: ["heap-sort", "own"],
    raceShape: "reversed",
    size: 100,
    seed: 3,
    speed: "fast",
    chartShape: "sorted",
    scale: "linear",
    entry: { name: "sort", among: ["mySort", "sort"] },
  };
  expect(labChoices.read(choices, 1)).toEqual(choices);
});

test("one that is not offered is dropped, and the rest are kept", () => {
  const saved = { sorts: ["bogo-sort"], size: 1e9, raceShape: "toString", speed: "slow" };
  expect(labChoices.read(saved, 1)).toEqual({ speed: "slow" });
});
