import { check, same, sorted, type Mistakes, type Program } from "stepbook/checks";

const median = (t: Program, times: number[]) => t.call("median", [times]);

export const checks = [
  check("Returns the middle time", async (t) => {
    t.returns(await median(t, [95, 102, 88]), 95);
    t.returns(await median(t, [99.5, 99.25, 100, 9, 99.75]), 99.5);
    t.returns(await median(t, [90, 1000, 90, 200, 90]), 90);
    t.returns(await median(t, [1000, 9, 20000, 300, 45]), 300);
  }),
  check("Works for any laps, and leaves them as they were", async (t) => {
    const laps = t.numbers({ min: 1, max: 15 }).map(Math.abs);
    const half = Math.floor((laps.length - 1) / 2);
    const times = laps.slice(0, 2 * half + 1);
    const run = await median(t, times);
    t.returns(run, sorted(times)[half]);
    t.unchanged(run);
  }),
];

async function symptoms(t: Program) {
  const laps = [95, 102, 88];
  const { returned, args } = await median(t, laps);
  return { returned, changed: !same(args[0], laps) };
}

export const mistakes: Mistakes = {
  "leaves-out-the-last": async (t) => {
    const { returned, args } = await median(t, [102, 95, 88]);
    return returned === 102 && same(args[0], [102, 95, 88]);
  },
  "drops-the-fraction": async (t) => (await median(t, [1.5, 2.5, 3.5])).returned === 2,
  "sorts-as-text": async (t) =>
    same(await symptoms(t), {
      returned: 88,
      changed: false,
    }),
  "sorts-the-original": async (t) =>
    same(await symptoms(t), {
      returned: 95,
      changed: true,
    }),
  "nothing-moves": async (t) =>
    (await symptoms(t)).returned === 102 && (await median(t, [88, 95, 102])).returned === 95,
};
