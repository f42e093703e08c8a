import { check, range, type Mistakes, type Program } from "stepbook/checks";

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
];

export const mistakes: Mistakes = {
  "frees-the-new-row": (_t, { problem }) => problem?.kind === "use-after-free",
  "forgets-the-last-row": async (t) => (await leaksOf(t, 0)) === 1 && (await leaksOf(t, 3)) === 1,
};
