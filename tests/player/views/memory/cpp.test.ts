import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { defaultView } from "../../../../src/player/default-view.ts";
import { goalOf } from "../../../../src/player/views/memory/layout/cell-layout.ts";
import type { Rect } from "../../../../src/player/views/memory/layout/metrics.ts";
import { plan } from "../../../../src/player/views/memory/layout/plan.ts";
import type { Scene } from "../../../../src/player/views/memory/layout/scene.ts";
import { describe as inWords } from "../../../../src/player/views/memory/model/describe.ts";
import { planRow } from "../../../../src/player/views/memory/row/row.ts";
import { narrate } from "../../../../src/trace/narration.ts";
import type { Trace } from "../../../../src/trace/trace.ts";
import { runCpp } from "../../../machine/cpp/run-cpp.ts";
import { statesOf } from "../../../trace/traces.ts";
import { overlaps, span } from "./flaws.ts";
import { NARROW, WIDE } from "./scenes.ts";

const FOLDER = new URL("./cpp/", import.meta.url);
const traces = new Map<string, Trace>();

async function traceOf(file: string): Promise<Trace> {
  const trace =
    traces.get(file) ?? (await runCpp(readFileSync(new URL(file, FOLDER), "utf8"))).trace;
  traces.set(file, trace);
  return trace;
}

function flawsIn({ boxes, arrows, width, height, snapshot }: Scene): string[] {
  const flaws: string[] = [];
  const flag = (isFlaw: boolean, what: string): unknown =>
    isFlaw && flaws.push(`step ${snapshot.step}: ${what}`);
  const wells = boxes.flatMap(({ x, y, cells }) =>
    cells.map((at) => {
      const goal = goalOf(at);
      return { ...goal, x: x + goal.x, y: y + goal.y, cell: at.cell };
    }),
  );
  const leaves = wells.filter(({ cell }) => !cell.inner);
  for (const a of leaves) {
    flag(a.x + a.width > width || a.y + a.height > height, `${a.cell.key} is cut off`);
    flag(
      leaves.some((b) => a !== b && overlaps(a, b)),
      `${a.cell.key} overlaps a cell`,
    );
  }
  flag(
    leaves.filter(({ cell }) => cell.kind === "pointer").length !== arrows.length,
    "a pointer has no arrow",
  );
  for (const { key, at, target, points } of arrows) {
    const goal: Rect | undefined = at
      ? wells.find(({ cell }) => cell.key === at)
      : boxes.find(({ box }) => box === target);
    const tip = points[points.length - 1];
    flag(
      !goal ||
        points.length < 2 ||
        !overlaps(goal, { x: tip.x - 1, y: tip.y - 1, width: 2, height: 2 }),
      `${key} misses`,
    );
    const lines = points.slice(1).map((point, index) => span(points[index], point));
    flag(
      leaves.some((well) => well.cell.key !== key && lines.some((line) => overlaps(well, line))),
      `${key} runs through a value`,
    );
  }
  return flaws;
}

it.each(readdirSync(FOLDER))("draws every step of %s cleanly", async (file) => {
  const trace = await traceOf(file);
  expect(trace.steps).toBeGreaterThan(5);
  for (const settings of [WIDE, NARROW]) {
    const sceneAt = plan(trace, settings);
    expect(statesOf(trace).flatMap(({ step }) => flawsIn(sceneAt(step)))).toEqual([]);
  }
});

describe("in words", () => {
  it.each([
    [
      "pointers.cpp",
      "main(): int x is 6; int y is not set; double half is 2.0; char letter is 'a'; int* p points to x; int** pp points to p.",
    ],
    ["swap.cpp", "int& b is another name for row[1]"],
    ["walk.cpp", "int* end points to a[4], one past the end"],
    [
      "structs.cpp",
      'Student best holds (name is "Ann"; mark is 70); Student* p points to group[1]; int* mark points to best.mark',
    ],
    [
      "library.cpp",
      'of size 3, capacity 4, holds ([0] is "pear"; [1] is "fig"; [2] is "pear"); string* first dangles',
    ],
    ["grow.cpp", "[3] is not set (spare)"],
    ["dangling.cpp", "int* gone dangles"],
    ["dangling.cpp", "leaked: its value is 1"],
  ])("the picture of %s says: %s", async (file, words) => {
    const trace = await traceOf(file);
    const sceneAt = plan(trace, WIDE);
    const said = statesOf(trace).flatMap(({ step }) => [
      ...inWords(sceneAt(step).snapshot).values(),
    ]);
    expect(said).toContainEqual(expect.stringContaining(words));
    expect(said).not.toContainEqual(expect.stringContaining("globals"));
  });

  it.each([
    ["pointers.cpp", "`y` has no value yet."],
    ["pointers.cpp", "`p` points to `x`."],
    ["pointers.cpp", "`*p` (which is `x`) changes from 5 to 6."],
    [
      "swap.cpp",
      "`exchange` is called with `a` as another name for `x` and `b` as another name for `row[1]`.",
    ],
    ["walk.cpp", "`end` points just past the end of `a`."],
    ["structs.cpp", "`best` is a copy of `group[0]`."],
    ["list.cpp", "`new` makes one `Node` and `fresh` points to it."],
    ["list.cpp", "`cur` is not `nullptr`, so the loop goes on."],
    ["list.cpp", "The destructor of `list` runs."],
    ["grow.cpp", "`delete[]` releases the block of 2 slots."],
    ["library.cpp", "`first` points to `words[0]`."],
    ["dangling.cpp", "`gone` points to `n`, which has ended."],
  ])("a step of %s says: %s", async (file, sentence) => {
    const trace = await traceOf(file);
    expect(statesOf(trace).map(({ step }) => narrate(trace, step))).toContain(sentence);
  });
});

it("gives a sort bars, though it swaps through pointers, and a pointer program memory", async () => {
  expect(defaultView(await traceOf("sort.cpp"))).toBe("bars");
  expect(defaultView(await traceOf("swap.cpp"))).toBe("memory");
});

it.each([
  ["overflow.cpp", /which is `(before|after)` and holds [12]/],
  ["dangling.cpp", /which is `\*fresh` and holds 9/],
])("the row shows what the fault in %s would have reached", async (file, landing) => {
  const trace = await traceOf(file);
  expect(planRow(trace)(trace.at(trace.steps)).landing).toMatch(landing);
});
