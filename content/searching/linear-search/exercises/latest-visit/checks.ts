import { check, type Mistakes } from "stepbook/checks";
import { searchWith } from "../../../search-checks.ts";

const find = searchWith("latestVisit");

export const checks = [
  check("Finds the last entry for the member", async (t) => {
    const members = t.numbers(3);
    const log = t.array(() => t.pick(members), { min: 1 });
    const member = t.pick(log);
    const run = await find(t, log, member);
    t.returns(run, log.lastIndexOf(member));
    t.unchanged(run);
  }),
  check("Looks at both ends of the log", async (t) => {
    t.returns(await find(t, [7, 4, 9], 7), 0);
    t.returns(await find(t, [7, 4, 9], 9), 2);
    t.returns(await find(t, [7, ...Array<number>(150).fill(0)], 7), 0);
    t.returns(await find(t, [7, 4, 0], 0), 2);
  }),
  check("Returns -1 for a member who never came", async (t) => {
    for (const log of [[7, 4, 9], []]) {
      const run = await find(t, log, 5);
      t.returns(run, -1);
      t.unchanged(run);
      t.staysInside(run);
    }
  }),
  check("Leaves older entries alone", async (t) => {
    const log = [5, 9, 1, 5, 3, 9, 4, 1, 7, 5, 8, 2];
    for (const member of [5, 2, 9]) {
      const run = await find(t, log, member, true);
      const latest = log.lastIndexOf(member);
      t.returns(run, latest);
      const oldest = Math.min(...run.indexesRead!);
      t.ok(
        oldest >= latest,
        `Your code looks at index ${oldest}, which is older than the latest visit, at ${latest}. Copying or printing an entry counts as looking at it.`,
      );
    }
  }),
];

export const mistakes: Mistakes = {
  "starts-past-the-end": (_t, { problem, case: failed }) =>
    problem?.kind === "out-of-bounds" &&
    problem.message.includes(`[${(failed?.request.call?.args[0] as number[]).length}]`),
  "returns-the-member": async (t) => (await find(t, [4, 7, 9], 7)).returned === 7,
  earliest: async (t) => (await find(t, [4, 7, 9, 7, 2], 7)).returned === 1,
  "gives-up": async (t) =>
    (await find(t, [4, 7, 9], 9)).returned === 2 && (await find(t, [4, 7, 9], 7)).returned === -1,
  "skips-the-first": async (t) =>
    (await find(t, [4, 7, 9], 7)).returned === 1 && (await find(t, [4, 7, 9], 4)).returned === -1,
  async "reads-everything"(t) {
    const run = await find(t, [4, 7, 9, 2, 7], 7, true);
    return run.returned === 4 && run.indexesRead!.length === 5;
  },
};
