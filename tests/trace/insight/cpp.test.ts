import { expect, test } from "vitest";
import { run } from "../../../src/machine/run.ts";
import { defaultView } from "../../../src/player/default-view.ts";
import { sceneOf } from "../../../src/player/views/arrays/scene.ts";
import { callTree, contentsOf } from "../../../src/trace/insight/call-tree.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { statesOf } from "../traces.ts";
import * as cpp from "./textbook-cpp.ts";
import { changes, expectOnlyTruths, film } from "./truths.ts";

const VALUES = [5, 9, 2, 7, 3, 8, 1];

async function traceOf(source: string): Promise<Trace> {
  const { trace, outcome } = await run({ file: "main.cpp", source });
  expect(outcome).toMatchObject({ status: "finished", problems: [] });
  return trace;
}

/** The rows at each step that compares: [compared], and each marker after its place. */
function looks(trace: Trace): string[] {
  const frames = statesOf(trace).map((state) =>
    sceneOf(trace, state).rows.map(({ name, items, markers }) => {
      const places = items.map(({ label, tone, column }) => {
        const names = markers
          .filter((marker) => marker.column === column)
          .map((one) => `^${one.name}`);
        return (tone === "compared" ? `[${label}]` : label) + names.join("");
      });
      return `${name}: ${places.join(" ")}`;
    }),
  );
  return changes(frames.map((rows) => rows.join(" / ")).filter((frame) => frame.includes("[")));
}

test.each(Object.entries(cpp.SETTLING))("%s settles its values bit by bit", async (_, source) => {
  const trace = await traceOf(source);
  const frames = film(trace, ({ settled }) => settled.join(""));
  expect([defaultView(trace), frames.length > 2, frames.at(-1)]).toEqual(["bars", true, "0123456"]);
  expectOnlyTruths(trace, VALUES);
});

test("insertion sort brackets what it has put in order", async () => {
  const trace = await traceOf(cpp.INSERTION);
  expect(film(trace, ({ brackets: [one] }) => (one ? `${one.to} ${one.labels}` : ""))).toContain(
    "4 in order",
  );
  expectOnlyTruths(trace, VALUES);
});

test.each(Object.entries(cpp.DIVIDING))("%s has its tree", async (name, source) => {
  const trace = await traceOf(source);
  expect(defaultView(trace)).toBe("calls");
  const { slots, pivot } = contentsOf(trace, trace.at(trace.steps), callTree(trace).finish()[0]);
  expect([slots.map(({ value }) => value).join(" "), pivot]).toEqual(
    name === "quicksort" ? ["1 9 2 7 3 8 5", 0] : ["1 2 3 5 7 8 9", undefined],
  );
  expectOnlyTruths(trace, VALUES);
});

test("a count along R is no place in the array that R is copied from", async () => {
  const frames = looks(await traceOf(cpp.DIVIDING["merge sort with L and R"]));
  expect(frames[0]).toBe("arr: 5^l^m^k 9^r 2 7 3 8 1 / L: [5]^i / R: [9]^j");
});

test("vectors that are passed by value make a tree too", async () => {
  const parts = callTree(await traceOf(cpp.BY_VALUE))
    .finish()
    .filter(({ from, to }) => from <= to);
  expect(parts.map(({ from, to }) => `${from}-${to}`)).toEqual(["0-4", "0-2", "1-2", "1-1", "4-4"]);
});

test("binary search has its range", async () => {
  const trace = await traceOf(cpp.BINARY_SEARCH);
  expect(film(trace, ({ range }) => (range ? `${range.from}-${range.to}` : ""))).toEqual([
    "0-6",
    "4-6",
    "4-4",
  ]);
});

test("a search shows what it looks at, though no target was declared", async () => {
  const [first] = looks(await traceOf(cpp.BINARY_SEARCH));
  expect(first).toBe("a: 1^first 3 5 [7]^middle 9 11 13^last");
});

test("removing duplicates settles nothing", async () => {
  const trace = await traceOf(cpp.REMOVE_DUPLICATES);
  expect(film(trace, ({ settled, brackets }) => [...settled, ...brackets].join())).toEqual([]);
});

test("an array of arrays is a grid", async () => {
  expect(defaultView(await traceOf(cpp.GRID))).toBe("grid");
});

test("strings and arrays of characters are rows of letters", async () => {
  expect(looks(await traceOf(cpp.STRINGS))[1]).toBe(
    "secret: f [o]^i u r / guess: f [e]^i a r / shown: f *^i * *",
  );
  expect(looks(await traceOf(cpp.CHAR_ARRAY))[0]).toBe("word: [l]^i e v e [l]^j '\\0'");
});
