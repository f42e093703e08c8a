import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GAP, UNIT } from "../../../../src/player/views/memory/layout/metrics.ts";
import { plan, WIDTHS } from "../../../../src/player/views/memory/layout/plan.ts";
import type { Scene } from "../../../../src/player/views/memory/layout/scene.ts";
import { flawsIn, overlaps, span, uprightsOf } from "./flaws.ts";
import {
  holding,
  lastScene,
  NARROW,
  objectsIn,
  program,
  scenesOf,
  traceOf,
  WIDE,
} from "./scenes.ts";

const SHAPES =
  "aliases list doubly tree grid copies closures collections cycle leak dangling resize".split(" ");

function movers(scenes: Scene[]): string[] {
  const places = new Map<string, Set<string>>();
  for (const { box, x, y, offset = { x: 0, y: 0 } } of scenes.flatMap(objectsIn)) {
    const place = `${x - offset.x} ${y - offset.y}`;
    places.set(box.key, (places.get(box.key) ?? new Set<string>()).add(place));
  }
  return [...places].filter(([, seen]) => seen.size > 1).map(([key]) => key);
}

describe.each([WIDE, NARROW])("at $breadth width", (settings) => {
  it.each(SHAPES)("draws every step of %s cleanly, and nothing moves", async (name) => {
    const scenes = await scenesOf(program(name), settings);
    expect(scenes.some((scene) => scene.arrows.length > 0)).toBe(true);
    expect(scenes.flatMap(flawsIn)).toEqual([]);
    expect(movers(scenes)).toEqual([]);
    expect(new Set(scenes.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
    expect(scenes[0].width).toBeLessThanOrEqual(WIDTHS[settings.breadth]);
  });

  it("leads an alias in at an array's side, and not to one element", async () => {
    const { arrows } = await lastScene("let a = 5, b = 6, c = [5, 5, 5], d = c;", settings);
    const arrivals = arrows.map(
      ({ points }) => span(points[points.length - 2], points[points.length - 1]).height,
    );
    expect(arrivals).toEqual([0, 0]);
  });

  it("keeps the arrows to three arrays a lane apart, and their heads too", async () => {
    const source = `const a = [1, 2, 3], b = [4, 5], c = [6];
      function sum(x, y, z) { return x[0] + y[0] + z[0]; }
      sum(a, b, c);`;
    const scenes = await scenesOf(source, settings);
    const { arrows } = scenes.filter((scene) => scene.arrows.length === 6)[0];
    for (const a of arrows) {
      for (const b of arrows.filter((other) => other !== a)) {
        const { width, height } = span(
          a.points[a.points.length - 1],
          b.points[b.points.length - 1],
        );
        expect(width + height).toBeGreaterThan(UNIT);
        if (a.target === b.target) continue;
        const beside = uprightsOf(a).filter((line) =>
          uprightsOf(b).some((other) =>
            overlaps(line, { ...other, x: other.x - UNIT - 1, width: 2 * UNIT + 2 }),
          ),
        );
        expect(beside.filter(({ height }) => height > 3 * UNIT)).toEqual([]);
      }
    }
  });
});

it("draws tangled heaps cleanly, and nothing moves", async () => {
  const name = fc.constantFrom("a", "b", "c", "d");
  const made = fc.constantFrom(
    "[1, 2]",
    "[a, b, null]",
    "{ next: a }",
    "{ left: b, right: c }",
    "new Map([[c, d]])",
    "new Set([d])",
  );
  const statement = fc.oneof(
    fc.tuple(name, fc.oneof(name, made, made)).map(([to, value]) => `${to} = ${value};`),
    fc
      .tuple(name, fc.constantFrom("next", "left", "right", "prev", 0, 3), name)
      .map(([to, key, value]) => `${to}[${JSON.stringify(key)}] = ${value};`),
  );
  const settings = fc.record({
    breadth: fc.constantFrom("narrow", "wide", "full"),
    addresses: fc.boolean(),
    more: fc.constant(false),
  });
  await fc.assert(
    fc.property(
      fc.array(statement, { minLength: 8, maxLength: 20 }),
      settings,
      async (lines, chosen) => {
        const scenes = await scenesOf(
          `let a = {}, b = [], c = {}, d = {};\n${lines.join("\n")}`,
          chosen,
        );
        expect(scenes.flatMap(flawsIn)).toEqual([]);
        expect(movers(scenes)).toEqual([]);
      },
    ),
    { seed: 5, numRuns: 30 },
  );
});

describe("linked structures", () => {
  const inserted = `const head = { value: 1, next: { value: 3, next: null } };
    const fresh = { value: 2, next: head.next };
    head.next = fresh;`;

  it("puts a node that is inserted later in its place in the chain", async () => {
    const scene = await lastScene(inserted);
    const nodes = ["1", "2", "3"].map((text) => holding(scene, text));
    expect(nodes.map(({ y }) => y)).toEqual([nodes[0].y, nodes[0].y, nodes[0].y]);
    expect(nodes[0].x).toBeLessThan(nodes[1].x);
    expect(nodes[1].x).toBeLessThan(nodes[2].x);
    const links = scene.arrows.filter(({ source }) => source.kind !== "frame");
    expect(links.map(({ points }) => points.length)).toEqual([2, 2]);
  });

  it("runs a chain downwards on a phone, in the order it had before it was reversed", async () => {
    const scene = await lastScene(program("list"), NARROW);
    const nodes = ["1", "2", "3", "4"].map((text) => holding(scene, text));
    expect(new Set(nodes.map(({ x }) => x)).size).toBe(1);
    expect(nodes.toSorted((a, b) => a.y - b.y)).toEqual(nodes);
  });

  it("draws a search tree top down, with its keys in order from left to right", async () => {
    const scene = await lastScene(program("tree"));
    const nodes = ["1", "2", "3", "4", "6", "7"].map((key) => holding(scene, key));
    expect(nodes.toSorted((a, b) => a.x - b.x)).toEqual(nodes);
    const levels = [...new Set(nodes.map(({ y }) => y))].sort((a, b) => a - b);
    expect(nodes.map(({ y }) => levels.indexOf(y))).toEqual([2, 1, 2, 0, 1, 2]);
  });

  it("lines up the rows of a nested array, each at the end of a straight arrow", async () => {
    const scene = await lastScene("const rows = [[1, 2], [3, 4], [5, 6]];");
    expect(new Set(["1", "3", "5"].map((text) => holding(scene, text).x)).size).toBe(1);
    const links = scene.arrows.filter(({ source }) => source.kind !== "frame");
    expect(links.map(({ points }) => points.length)).toEqual([2, 2, 2]);
  });

  it.each([WIDE, NARROW])(
    "faces a shallow copy and its original at $breadth width",
    async (settings) => {
      const scenes = await scenesOf(
        `const a = [[1, 2], [3, 4], [5, 6]];
      const b = [...a];
      a[1] = [7, 8];`,
        settings,
      );
      const links = scenes[2].arrows.filter(({ source }) => source.kind !== "frame");
      expect(links.map(({ points }) => points.length)).toEqual([2, 2, 2, 2, 2, 2]);
      expect(scenes.flatMap(flawsIn)).toEqual([]);
      expect(movers(scenes)).toEqual([]);
    },
  );

  it("keeps a chain whole when a field points at its tail", async () => {
    const scene = await lastScene(`const queue = { head: { n: 1, next: { n: 2, next: null } } };
      queue.tail = queue.head.next;
      queue.tail.next = { n: 3, next: null };`);
    expect(new Set(["1", "2", "3"].map((text) => holding(scene, text).y)).size).toBe(1);
  });

  it("lets a queue take the places of its dead nodes again", async () => {
    const scene = await lastScene(`let head = { n: 0, next: null }, tail = head;
      for (let n = 1; n < 60; n++) { tail = tail.next = { n, next: null }; if (n > 2) head = head.next; }`);
    expect(scene.height).toBeLessThan(500);
  });
});

describe("a long run", () => {
  const source = `const squares = [];
    let list = null;
    for (let i = 0; i < 2000; i++) {
      squares.push(i * i);
      list = { value: i, next: list };
    }`;

  it("gives the same small picture whichever way a step is reached", async () => {
    const trace = await traceOf(source);
    const steps = [3, 40, 41, 2500, 2501, 4097, trace.steps];
    const forwards = steps.map(plan(trace, WIDE));
    expect(steps.toReversed().map(plan(trace, WIDE)).reverse()).toEqual(forwards);
    expect(forwards.flatMap(flawsIn)).toEqual([]);
    expect(Math.max(...forwards.map((scene) => scene.boxes.length))).toBeLessThan(30);
    expect(movers(forwards)).toEqual([]);
  });

  it.each([20, 40])("keeps the last block of %i pushes next to its array", async (pushes) => {
    const trace = await traceOf(`import { DynamicArray } from "stepbook/algorithms/dynamic-array";
      const words = new DynamicArray(1);
      for (let i = 0; i < ${pushes}; i++) words.push("elephant");
      for (let i = 0; i < 600; i++) words.size;`);
    const [owner, block] = objectsIn(plan(trace, WIDE)(trace.steps)).toSorted((a, b) => a.y - b.y);
    expect(block.box.isBlock).toBe(true);
    expect(block.y).toBeLessThanOrEqual(owner.y + owner.height + GAP);
  });

  it("folds a very long run's objects sooner, until it is unfolded", async () => {
    const list = (nodes) => `let head = null;
      for (let i = 0; i < ${nodes}; i++) head = { next: head };`;
    expect(objectsIn(await lastScene(list(100)))).toHaveLength(24);
    expect(objectsIn(await lastScene(list(12_000)))).toHaveLength(12);
    expect(objectsIn(await lastScene(list(12_000), { ...WIDE, more: true }))).toHaveLength(72);
  });

  it("folds a deep stack", async () => {
    const trace = await traceOf(program("large"));
    const scene = plan(trace, WIDE)(trace.steps - 20);
    const titles = scene.snapshot.frames.map((frame) => frame.title);
    expect(titles).toHaveLength(6);
    expect(titles.slice(0, 3)).toEqual([
      "top level",
      expect.stringMatching(/^\d+ more calls$/),
      "total()",
    ]);
    expect(flawsIn(scene)).toEqual([]);
  });
});
