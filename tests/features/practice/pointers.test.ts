import { expect, test } from "vitest";
import { pointerPrograms } from "../../../src/features/practice/build/pointer-programs.ts";
import { arrowObjection, linesOf } from "../../../src/features/practice/rules/pointers.ts";
import { bodyOf } from "../../../src/features/practice/rules/program-body.ts";
import { run } from "../../../src/machine/run.ts";

const programs = pointerPrograms();
const linesIn = async (at: number) => linesOf((await run(programs[at])).trace);

/** After each line, where the pointers point, in the order of their declarations. */
const ARROWS = [
  "a | a b | a b | b b | b c | b c | - c",
  "y | y y | x y | x y | x y - | x y y | x x y",
  "a[0] | a[0] a[3] | a[1] a[3] | a[1] a[3] | a[1] a[2] | a[4] a[2] | a[4] a[1]",
  "a | a b | a b a | b b a | b a a | b a - | b a -",
  "a[2] | a[2] a[3] | a[2] a[3] | a[0] a[3] | a[0] a[3] | a[0] a[1] | a[3] a[1]",
  "n | n a[1] | n a[1] | a[1] n | a[2] n | a[2] a[0] | a[2] a[0]",
];

test.each([...programs.keys()])("program %d asks about each line once", async (at) => {
  const { trace, outcome } = await run(programs[at]);
  expect(outcome.status).toBe("finished");
  const lines = linesOf(trace);
  const { firstLine, lines: text } = bodyOf(programs[at].source);
  expect(lines.map(({ number }) => number - firstLine)).toEqual([...text.keys()].slice(1));
  const arrows = lines.map(({ after }) => Object.values(after.arrows).map((box) => box ?? "-"));
  expect(arrows.map((each) => each.join(" ")).join(" | ")).toBe(ARROWS[at]);
  for (const line of lines) {
    const { arrows: right, boxes } = line.after;
    expect(arrowObjection(line, right)).toBeUndefined();
    for (const pointer of Object.keys(right)) {
      for (const box of [null, ...boxes.map(({ name }) => name)]) {
        if (box === right[pointer]) continue;
        const objection = arrowObjection(line, { ...right, [pointer]: box });
        expect(objection?.pointer).toBe(pointer);
        expect(objection?.text).not.toMatch(/undefined|`null`/);
      }
    }
  }
});

test.each([
  [0, 0, {}, "This line declares `p`"],
  [
    0,
    2,
    { p: "b", q: "b" },
    "changes the `int` there. No address changes, so `p` still points to `a`",
  ],
  [0, 3, { p: "a", q: "b" }, "This line changes `p` itself"],
  [0, 4, { p: "c", q: "c" }, "Each pointer holds its own address, so `p` still points to `b`"],
  [0, 6, { p: "a", q: "c" }, "holds no address"],
  [2, 4, { p: "a[1]", q: "a[4]" }, "Find the element that the line starts from"],
])("in program %d, at line %d, drawing %j is told: %s", async (at, turn, drawn, reason) => {
  expect(
    arrowObjection((await linesIn(at))[turn], drawn as Record<string, string>)?.text,
  ).toContain(reason);
});
