import { check, range, type Mistakes, type Program } from "stepbook/checks";
import { allocator, isWrongDelete, keepsInBlock } from "../../../block-checks.ts";

const choose = (n: number, k: number) =>
  range(0, k).reduce((ways, i) => (ways * (n - i)) / (i + 1), 1);

async function leaksOf(t: Program, n: number): Promise<number> {
  return (await t.call("choose", [n, 0], { allow: ["leak"] })).problems.length;
}

export const checks = [
  check("Gives the right answer, and frees every row", async (t) => {
    const n = t.int(0, 7);
    const k = t.int(0, n);
    t.returns(await t.call("choose", [n, k]), choose(n, k));
  }),
  check("Works from the top of the triangle to far down it", async (t) => {
    for (const [n, k] of [
      [0, 0],
      [1, 0],
      [1, 1],
      [9, 8],
      [9, 9],
      [30, 13],
    ]) {
      t.returns(await t.call("choose", [n, k]), choose(n, k));
    }
  }),
  check("Still keeps its rows in blocks", async (t) => {
    const run = await t.call("choose", [7, 3]);
    t.ok(
      keepsInBlock(run, 35),
      `The answer is right, but its row is not in a block from ${allocator(t)}.`,
    );
  }),
];

export const mistakes: Mistakes = {
  "wrong-delete": (_t, failure) => isWrongDelete(failure),
  "frees-the-new-row": (_t, { problem }) => problem?.kind === "use-after-free",
  "forgets-the-last-row": async (t) => (await leaksOf(t, 0)) === 1 && (await leaksOf(t, 3)) === 1,
};
