import { check, range, SEARCHES, type Mistakes, type Program } from "stepbook/checks";

const find = (t: Program, log: number[], member: number) =>
  t.call("latestVisit", [log, member], {
    target: 1,
    ban: SEARCHES,
  });

export const checks = [
  check("Finds the last entry for the member", async (t) => {
    const log = t.array(() => t.int(1, 4), { min: 1 });
    const member = t.pick(log);
    const run = await find(t, log, member);
    t.returns(run, log.lastIndexOf(member));
    t.unchanged(run);
  }),
  check("Looks at both ends of the log", async (t) => {
    t.returns(await find(t, [7, 4, 9], 7), 0);
    t.returns(await find(t, [7, 4, 9], 9), 2);
  }),
  check("Returns -1 for a member who never came", async (t) => {
    for (const log of [[7, 4, 9], []]) t.returns(await find(t, log, 5), -1);
  }),
  check("Leaves older entries alone", async (t) => {
    const run = await find(t, [...range(1, 13), 5, 8, 2], 5);
    t.returns(run, 12);
    // One spare, for a loop that tests its match again once it has stopped.
    t.atMost(run, 4, "comparisons");
  }),
];

export const mistakes: Mistakes = {
  "returns-the-member": async (t) => (await find(t, [4, 7, 9], 7)).returned === 7,
  earliest: async (t) => (await find(t, [4, 7, 9, 7, 2], 7)).returned === 1,
  "gives-up": async (t) =>
    (await find(t, [4, 7, 9], 9)).returned === 2 && (await find(t, [4, 7, 9], 7)).returned === -1,
  "skips-the-first": async (t) =>
    (await find(t, [4, 7, 9], 7)).returned === 1 && (await find(t, [4, 7, 9], 4)).returned === -1,
  async "reads-everything"(t) {
    const run = await find(t, [4, 7, 9, 2, 7], 7);
    return run.returned === 4 && run.comparisons >= 5;
  },
};
