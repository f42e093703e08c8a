import { expect, test } from "vitest";
import { makeRuler, placeGuide, spread } from "../../src/ui/chart/layout.ts";

test("a linear axis runs from zero to a round number, with whole ticks for counts", () => {
  expect(makeRuler({ label: "" }, [30, 93]).ticks).toEqual([0, 20, 40, 60, 80, 100]);
  expect(makeRuler({ label: "" }, [1, 2]).ticks).toEqual([0, 1, 2]);
});

test("a logarithmic axis has powers of ten and leaves out zero", () => {
  const ruler = makeRuler({ label: "", scale: "log" }, [0, 7, 4000]);
  expect(ruler.ticks).toEqual([1, 10, 100, 1000, 10000]);
  expect(ruler.place(100)).toBeCloseTo(50);
  expect(ruler.shows(0)).toBe(false);
});

test.each(["linear", "log"] as const)("a %s axis with nothing to show has a length", (scale) => {
  const ruler = makeRuler({ label: "", scale }, [0]);
  expect(ruler.ticks.map((tick) => ruler.place(tick))).toEqual([0, 100]);
});

test("a guide stops where it leaves the plot", () => {
  const ruler = makeRuler({ label: "" }, [100]);
  expect(placeGuide((n) => n * n, ruler, ruler).at(-1)).toEqual({ x: 10, y: 0 });
});

test("labels that would overlap move apart", () => {
  expect(spread([99, 97, 10], 5)).toEqual([99, 94, 10]);
});
