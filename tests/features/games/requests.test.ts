import { expect, test } from "vitest";
import { birdRequest, primesRequest } from "../../../src/features/games/rules/requests.ts";
import { setUpBird } from "../../../src/features/games/rules/words/set-up.ts";
import { run } from "../../../src/machine/run.ts";

test("the player's run of Bird's set-up agrees with the game's own", async () => {
  const list = ["plant", "owl", "four", "ẹ̀kọ́", "a", "café", "слово"];
  const { figures } = setUpBird(list, 4);
  const { outcome, trace } = await run({ ...birdRequest(list, 4, "typescript"), read: ["tally"] });
  expect(outcome).toMatchObject({ status: "finished", problems: [] });
  expect(outcome.call?.returned).toBeOneOf(["four", "café"]);
  expect(outcome.variables.tally).toEqual({
    comparisons: figures.comparisons,
    probes: figures.probes,
  });
  expect(outcome.comparisons).toBe(figures.comparisons + figures.probes);
  expect(trace.blocks).toHaveLength(figures.blocks.allocated);
});

test.each([
  [["plant", "owl", "four", "a", "nine", "cat"], 4, ["four", "nine"]],
  [["слово", "да", "нет", "кот"], 3, ["нет", "кот"]],
])("Bird's set-up in C++ picks from %j", async (list, length, matches) => {
  const { outcome, trace } = await run(birdRequest(list, length, "cpp"));
  expect(outcome).toMatchObject({ status: "finished", problems: [], warnings: [] });
  expect(outcome.call?.returned).toBeOneOf(matches);
  expect(trace.blocks).toHaveLength(setUpBird(list, length).figures.blocks.allocated);
});

test.each(["typescript", "cpp"] as const)("the player's %s finds the primes", async (language) => {
  const { outcome } = await run(primesRequest("andy", language));
  expect(outcome.call?.returned).toEqual([2, 3, 5, 7, 11, 13, 17, 19, 23]);
});
