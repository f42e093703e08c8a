import { expect, test } from "vitest";
import { boxBatches } from "../../../src/player/views/arrays/box-batches.ts";
import { locate } from "../../../src/player/views/arrays/lanes.ts";
import { layOut } from "../../../src/player/views/arrays/layout.ts";
import { algorithm, statesOf, traceOf } from "../../trace/traces.ts";

const PANE = { width: 31.5, height: 19 };
const mixed = (length) => Array.from({ length }, (_, at) => 1 + ((at * 37 + 11) % length));

async function boxesOf(values) {
  const trace = await traceOf("function f(a) {}", values);
  return layOut(trace, trace.at(0), "boxes", PANE);
}

/** The letters that fall inside a box, from left to right, with where each begins and ends. */
function lettersIn({ x, y, width, height }, letterings) {
  return letterings
    .flatMap(({ text, size, ...places }) => {
      const [xs, ys] = [places.x, places.y].map((list) => list.split(" ").map((n) => n / 1000));
      return [...text].map((letter, at) => ({
        letter,
        left: xs[at],
        right: xs[at] + 0.6 * size,
        baseline: ys[at],
      }));
    })
    .filter(({ left, right }) => left > x - width / 2 && right < x + width / 2)
    .filter(({ baseline }) => baseline > y && baseline < y + height)
    .sort((a, b) => a.left - b.left);
}

test("each box of a batch has its own label and letter, in its middle", async () => {
  const { items } = await boxesOf([...mixed(120), 7, 7, -15, 2.5]);
  const { batches, apart } = boxBatches(items, new Set());
  expect(apart).toEqual([]);
  expect(batches.flatMap(({ path }) => path.match(/M/g))).toHaveLength(124);
  expect(items.filter(({ tag }) => tag)).toHaveLength(3);
  const letterings = batches.flatMap(({ labels, tags }) => [labels, tags]);
  for (const item of items) {
    const letters = lettersIn(item, letterings);
    expect(letters.map(({ letter }) => letter).join("")).toBe(item.label + (item.tag ?? ""));
    expect((letters[0].left + letters.at(-1).right) / 2).toBeCloseTo(item.x, 2);
  }
});

test("the digit being sorted on is set apart, and keeps its place", async () => {
  const { items } = await boxesOf([417, 905]);
  const marked = items.map((item) => ({ ...item, digit: 1 }));
  const [{ labels, digits }] = boxBatches(marked, new Set()).batches;
  expect([labels.text, digits.text]).toEqual(["4795", "10"]);
  expect(lettersIn(items[0], [labels, digits]).map(({ letter }) => letter)).toEqual([..."417"]);
});

test("a label whose letters may differ in width keeps its own element", async () => {
  const { items } = await boxesOf(["ant", "蜂", "café", "dog"]);
  expect(boxBatches(items, new Set()).apart.map(({ label }) => label)).toEqual(["蜂", "café"]);
});

test.each(["selection-sort", "insertion-sort", "quick-sort"])(
  "in %s of 40 bars, few stand apart, and all that move do on both sides of the move",
  async (name) => {
    const trace = await traceOf(algorithm(name), mixed(40));
    const layouts = statesOf(trace).map((state) => layOut(trace, state, "bars", PANE));
    const columnsIn = ({ rows }) =>
      new Map(rows[0].items.filter((i) => i.form === "solid").map((i) => [i.key, i.column]));
    let moves = 0;
    for (const [step, after] of layouts.slice(1).entries()) {
      const before = layouts[step];
      expect(after.items.length).toBeLessThan(10);
      const was = columnsIn(before);
      for (const [key, column] of columnsIn(after)) {
        if ((was.get(key) ?? column) === column) continue;
        moves++;
        for (const { items } of [before, after]) expect(items.map((i) => i.key)).toContain(key);
      }
    }
    expect(moves).toBeGreaterThan(20);
  },
);

test.each(["bars", "boxes"])("each index of 500 %s stands under its own column", async (style) => {
  const trace = await traceOf("function f(a) {}", mixed(500));
  const [{ indexes, track }] = layOut(trace, trace.at(0), style, PANE).rows;
  expect(indexes.flatMap(({ numbers }) => numbers)).toHaveLength(style === "bars" ? 10 : 500);
  for (const { numbers, pitch, x, y } of indexes) {
    for (const [at, number] of numbers.entries()) {
      const column = locate(track, Number(number));
      expect(x + (at - (numbers.length - 1) / 2) * pitch).toBeCloseTo(column.x, 6);
      expect(y).toBe(column.y + track.labelHeight);
    }
  }
});
