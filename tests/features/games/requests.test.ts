import { expect, test } from "vitest";
import { birdRequest, primesRequest } from "../../../src/features/games/rules/requests.ts";
import { setUpBird } from "../../../src/features/games/rules/words/set-up.ts";
import { run } from "../../../src/machine/run.ts";

test("the player's run of Bird's set-up agrees with the game's own", async () => {
  const list = ["plant", "owl", "four", "ẹ̀kọ́", "a", "café", "слово"];
  const { figures } = setUpBird(list, 4);
  const { outcome, trace } = await run({ ...birdRequest(list, 4), read: ["tally"] });
  expect(outcome).toMatchObject({ status: "finished", problems: [] });
  expect(outcome.call?.returned).toBeOneOf(["four", "café"]);
  expect(outcome.variables.tally).toEqual({
    comparisons: figures.comparisons,
    probes: figures.probes,
  });
  expect(outcome.comparisons).toBe(figures.comparisons + figures.probes);
  expect(trace.blocks).toHaveLength(figures.blocks.allocated);
});

test("the player's run finds the primes", async () => {
  const { outcome } = await run(primesRequest("andy"));
  expect(outcome.call?.returned).toEqual([2, 3, 5, 7, 11, 13, 17, 19, 23]);
});
