import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { practiceIn } from "../../../src/features/practice/build/practice.ts";
import { run } from "../../../src/machine/run.ts";
import { deal, judgingRun } from "../../../src/features/practice/rules/deal.ts";
import { describeMove, objection } from "../../../src/features/practice/rules/judge.ts";
import { roundOf, type Round } from "../../../src/features/practice/rules/round.ts";
import { maxSizeOf, TASKS, type TaskName } from "../../../src/features/practice/rules/tasks.ts";
import { algorithm } from "../../trace/traces.ts";

async function roundFor(task: TaskName, ...args: [number[], number?]): Promise<Round> {
  const { file, call: name } = TASKS[task];
  const call = { name, args, input: 0, target: args.length > 1 ? 1 : undefined };
  return roundOf(task, (await run({ source: algorithm(file.replace(".ts", "")), call })).trace);
}

const INPUTS: Record<TaskName, [number[], number?]> = {
  bubble: [[5, 4, 2, 7, 1]],
  selection: [[1, 5, 4, 2, 3]],
  insertion: [[2, 5, 7, 4, 1]],
  merge: [[5, 8, 2, 7, 4]],
  partition: [[1, 7, 8, 2, 3, 5]],
  heapify: [[1, 2, 3, 4, 5, 6, 7]],
  "binary-search": [[10, 20, 30, 40, 50, 60], 45],
};

test.each<[TaskName, string]>([
  ["bubble", "01 12 34 01 23 12 01"],
  ["selection", "13 24 34"],
  ["insertion", "13 04"],
  ["merge", "0 1 2 0 1 4 3 0 3 1 4 2"],
  ["partition", "13 24 35"],
  ["heapify", "26 14 02 25"],
  ["binary-search", "2 4 3 "],
])("the moves of %s are those of its run", async (task, moves) => {
  const round = await roundFor(task, ...INPUTS[task]);
  expect(round.moves.map(({ picks }) => picks.join("")).join(" ")).toBe(moves);
});

test.each(Object.keys(TASKS) as TaskName[])("%s is the same round in C++", async (task) => {
  const file = TASKS[task].file.replace(".ts", ".cpp");
  const source = readFileSync(new URL(`../../../src/algorithms/${file}`, import.meta.url), "utf8");
  for (let seed = 1; seed <= 5; seed++) {
    const args = deal(task, TASKS[task].size, seed);
    const { trace } = await run(judgingRun(task, { file, source }, args));
    const { moves, target } = await roundFor(task, ...args);
    const withItsArray = moves.map((move) => ({
      ...move,
      notes: { ...move.notes, array: trace.input },
    }));
    expect(roundOf(task, trace)).toEqual({ moves: withItsArray, target });
  }
});

test.each<[TaskName, number, number[], string]>([
  ["bubble", 0, [0, 2], "only neighbours, and 5 and 2 are not"],
  ["bubble", 0, [2, 3], "2 is not greater than 7"],
  ["bubble", 0, [3, 4], "meets 5 and 4 first"],
  ["bubble", 2, [0, 1], "already gone by 4 and 2"],
  ["selection", 0, [0, 3], "index 0 is already filled"],
  ["selection", 0, [1, 2], "4 is not the smallest that remains"],
  ["selection", 0, [2, 4], "index 1 still holds 5"],
  ["insertion", 0, [2, 0], "7 has no need to move"],
  ["insertion", 0, [4, 0], "not the turn of 1"],
  ["insertion", 0, [1, 3], "never carries a value to the right. 5 only shifts"],
  ["insertion", 0, [3, 2], "4 goes further: 5 is greater"],
  ["insertion", 0, [3, 0], "4 stops sooner: 2 is not greater"],
  ["merge", 0, [1], "two halves are 8 and 5"],
  ["merge", 1, [0], "5 is in the buffer already"],
  ["merge", 1, [3], "7 is not in this merge, which joins index 0 with index 1"],
  ["merge", 2, [4], "sorted from the left. The next merge joins indexes 0 to 1 with index 2"],
  ["merge", 5, [0], "2 has to wait until the half on its right is sorted"],
  ["merge", 7, [1], "2 is ahead of 5 in its half"],
  ["partition", 0, [1, 5], "The pivot moves last"],
  ["partition", 0, [1, 2], "8 is not less than the pivot, 5"],
  ["partition", 0, [1, 4], "meets 2 first"],
  ["partition", 0, [2, 3], "index 1, not 2"],
  ["partition", 2, [2, 5], "3 is less than the pivot, and has to stay"],
  ["heapify", 0, [1, 2], "3 is not a child of 2"],
  ["heapify", 0, [2, 5], "7 is the larger child"],
  ["heapify", 0, [0, 2], "3, at index 2, comes before 1"],
  ["heapify", 1, [2, 5], "7 is already larger"],
  ["binary-search", 0, [3], "(0 + 5) / 2 is 2.5, which rounds down to 2"],
  ["binary-search", 1, [1], "ruled out: 30 is less than 45"],
  ["binary-search", 1, [2], "already seen 30"],
  ["binary-search", 2, [], "only index 3 is left"],
  ["binary-search", 3, [5], "ruled out: 50 is greater than 45"],
])("in %s, at move %d, picking %j is told: %s", async (task, turn, picks, reason) => {
  expect(objection(task, await roundFor(task, ...INPUTS[task]), turn, picks)).toContain(reason);
});

test.each(Object.keys(TASKS) as TaskName[])(
  "in dealt rounds of %s, one move is right, a swap from either end, and every other has a reason",
  async (task) => {
    for (let seed = 1; seed <= 10; seed++) {
      const size = Math.min(5 + seed, maxSizeOf(task));
      const round = await roundFor(task, ...deal(task, size, seed));
      const indexes = [...Array(size).keys()];
      const tries = ["probe", "take"].includes(TASKS[task].move)
        ? [...(task === "merge" ? [] : [[]]), ...indexes.map((index) => [index])]
        : indexes.flatMap((q) => indexes.toSpliced(q, 1).map((p) => [q, p]));
      for (const turn of round.moves.keys()) {
        const replies = tries.map((picks) => objection(task, round, turn, picks));
        expect(replies.filter((reply) => reply === undefined)).toHaveLength(
          TASKS[task].move === "swap" ? 2 : 1,
        );
        expect(replies.join() + describeMove(task, round, turn)).not.toMatch(/undefined|NaN/);
      }
    }
  },
);

test("a seed deals the same round again, and some targets are missing", () => {
  expect(deal("bubble", 6, 7)).toEqual(deal("bubble", 6, 7));
  const deals = [...Array(20).keys()].map((seed) => deal("binary-search", 9, seed));
  expect(new Set(deals.map(([values, target = 0]) => values.includes(target))).size).toBe(2);
});

describe("a lesson's tags", () => {
  test("are read with their attributes, but not from code or comments", () => {
    const page = `\`<Practice id="a" task="bubble" />\` {/* <Practice id="b" task="bubble" /> */}
      <Practice\n id="c" task="heapify" size={7} title="Is a > b?" optional\n/>`;
    expect(practiceIn("x/y", { path: "index.mdx", text: page })).toEqual([
      {
        id: "x/y/c",
        anchor: "cell-c",
        task: "heapify",
        size: 7,
        title: "Is a > b?",
        optional: true,
      },
    ]);
  });

  test.each([
    ['task="bogo"', 'there is no task "bogo"'],
    ['task="bubble" size={40}', "its size cannot be 40"],
    ['task="merge" size={9}', "from 5 to 8"],
    ['task="pointers" size={5}', "has no size"],
    ['task="bubble" sise={6}', 'there is no attribute "sise"'],
  ])("with %s are refused", (attributes, message) => {
    const page = { path: "index.mdx", text: `<Practice id="a" ${attributes} />` };
    expect(() => practiceIn("x/y", page)).toThrow(message);
  });
});
