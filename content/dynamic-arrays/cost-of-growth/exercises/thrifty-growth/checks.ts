import { check, type Mistakes, type Program } from "stepbook/checks";

const CAPACITIES = [1, 2, 3, 0, 7, 10, 101, 1000, 65_537, 900_001];
const MOST_COPIES = 10;

const grow = (t: Program, capacity: number) => t.call<number>("grow", [capacity]);

export const checks = [
  check("Always grows, by a whole number of slots, and not too many", async (t) => {
    for (const capacity of CAPACITIES) {
      const { returned } = await grow(t, capacity);
      const most = Math.floor(capacity * 1.25) + 4;
      t.ok(
        Number.isInteger(returned) && returned > capacity && returned <= most,
        "This is not a capacity that the task allows.",
        {
          expected: `a whole number from ${capacity + 1} to ${most}`,
          actual: String(returned),
        },
      );
    }
  }),
  check("Averages at most 10 copies a push", async (t) => {
    // The average is highest just after a resize. Stopping there also keeps a slow rule's run short.
    const { returned } = await t.drive<{
      pushes: number;
      copies: number;
    }>(`
      let copies = 0;
      let pushes = 1;
      for (let full = 1; full < 1000000; full = grow(full)) {
        copies += full;
        pushes = full + 1;
        if (copies > ${MOST_COPIES} * pushes) break;
      }
      return { pushes, copies };`);
    const { pushes, copies } = returned;
    t.ok(copies <= MOST_COPIES * pushes, `After ${pushes} pushes, your rule has copied too much.`, {
      expected: `at most ${MOST_COPIES * pushes} copies`,
      actual: `${copies} copies`,
    });
  }),
];

export const mistakes: Mistakes = {
  fractions: async (t) => (await grow(t, 101)).returned % 1 > 0,
  "stuck-when-small": async (t) =>
    (await grow(t, 1)).returned === 1 ||
    ((await grow(t, 0)).returned === 0 && (await grow(t, 1000)).returned <= 1254),
  "fixed-step": async (t) =>
    (await grow(t, 1000)).returned - 1000 === (await grow(t, 9000)).returned - 9000,
};
