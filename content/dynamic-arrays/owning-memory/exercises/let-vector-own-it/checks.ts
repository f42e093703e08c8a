import { check, type Mistakes, type Tester } from "stepbook/checks";

async function answers(t: Tester, seats: number[], limit: number): Promise<void> {
  const run = await t.call("hasRepeat", [seats, limit]);
  t.returns(run, new Set(seats).size < seats.length);
  t.unchanged(run);
}

export const checks = [
  check("Says no when every seat differs", (t) => answers(t, [3, 0, 4, 1], 5)),
  check("Finds a repeat, and leaks nothing", async (t) => {
    await answers(t, [3, 0, 3, 1], 5);
    await answers(t, [2, 0, 1, 1], 3);
  }),
  check("Works for any seats", (t) => {
    const limit = t.int(1, 200);
    return answers(
      t,
      t.array(() => t.int(0, limit - 1)),
      limit,
    );
  }),
];

export const mistakes: Mistakes = {
  "starts-unset": (_t, { problem }) => problem?.kind === "uninitialized",
};
