import { describe, expect, test } from "vitest";
import { sceneOf } from "../../../src/player/views/arrays/scene.ts";
import { makeInput, SHAPES, type Shape } from "../../../src/trace/inputs.ts";
import { callTree, contentsOf } from "../../../src/trace/insight/call-tree.ts";
import { figureOf } from "../../../src/trace/insight/figure.ts";
import { notesAt } from "../../../src/trace/insight/notes.ts";
import { seededRandom } from "../../../src/trace/random.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { statesOf, traceOf } from "../traces.ts";
import * as written from "./beginners.ts";
import { expectOnlyTruths, film } from "./truths.ts";

const VALUES = [5, 9, 2, 7, 3, 8, 1];
const SORTED = [1, 3, 5, 7, 9, 11, 13];

const named = (...kinds: (keyof typeof written)[]): string[][] =>
  kinds.flatMap((kind) =>
    Object.entries(written[kind]).map(([how, code]) => [`${kind} ${how}`, code]),
  );

/** As a cell calls it, and as a whole program. */
const bothWays = (source: string, values: number[], target?: number): Promise<Trace[]> =>
  Promise.all([
    traceOf(source, values, target),
    traceOf(written.atTopLevel(source, values, target)),
  ]);

function inputs(seed: number): number[][] {
  const random = seededRandom(seed);
  return Object.keys(SHAPES).map((shape) =>
    makeInput(shape as Shape, 2 + Math.floor(random() * 6), random),
  );
}

/** With its comparisons of elements turned round. */
const flipped = (source: string): string =>
  source.replace(
    /(\]|\bx|seen) (>=?|<=?) (?=\w+\[|card|cur|big|y\b|chosen|p\)|x\))/g,
    (_, left, operator) =>
      `${left} ${operator.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"))} `,
  );

describe("sorts", () => {
  test.each(named("BUBBLE", "SELECTION"))("%s settles its values bit by bit", async (_, source) => {
    for (const trace of await bothWays(source, VALUES)) {
      const frames = film(trace, ({ settled }) => settled.join(""));
      expect(frames.length).toBeGreaterThan(2);
      expect(frames.at(-1)).toBe("0123456");
      expect(film(trace, ({ pivot, range }) => `${pivot ?? range?.from ?? ""}`)).toEqual([]);
    }
  });

  test.each(named("INSERTION"))("%s brackets what it has put in order", async (_, source) => {
    for (const trace of await bothWays(source, VALUES)) {
      const lengths = film(trace, ({ brackets: [one] }) =>
        one ? `${one.to - one.from + 1} ${one.labels}` : "",
      );
      expect(lengths).toEqual(
        expect.arrayContaining([2, 3, 4, 5, 6].map((length) => `${length} in order`)),
      );
      expect(film(trace, ({ settled }) => settled.join("")).at(-1)).toBe("0123456");
      expect(film(trace, ({ pivot }) => `${pivot ?? ""}`)).toEqual([]);
    }
  });

  test.each(named("MERGE", "QUICK"))(
    "%s has a tree, with pivots only if it partitions",
    async (name, source) => {
      for (const trace of await bothWays(source, VALUES)) {
        expect(figureOf(trace)).toBe("calls");
        const calls = callTree(trace).finish();
        expect(calls[0]).toMatchObject({ from: 0, to: 6 });
        for (const call of calls.filter(({ from, to }) => from < to)) {
          const { slots, pivot } = contentsOf(trace, trace.at(trace.steps), call);
          const values = slots.map(({ value }) => Number(value));
          expect(call.from >= (call.parent?.from ?? 0) && call.to <= (call.parent?.to ?? 6)).toBe(
            true,
          );
          expect(pivot !== undefined).toBe(name.startsWith("QUICK"));
          if (pivot === undefined) expect(values).toEqual(values.toSorted((a, b) => a - b));
        }
      }
    },
  );

  test("quicksort's tree keeps each call as it divided its values", async () => {
    const history = async (source: string): Promise<string[]> => {
      const trace = await traceOf(source, [5, 9, 2, 7, 3]);
      return callTree(trace)
        .finish()
        .filter(({ from, to }) => from < to)
        .map((call) => {
          const { slots, pivot } = contentsOf(trace, trace.at(trace.steps), call);
          return `${call.from}: ${slots.map(({ value }, at) => (at === pivot ? `[${value}]` : value)).join(" ")}`;
        });
    };
    expect(await history(written.QUICK["by filter"])).toEqual([
      "0: [5] 9 2 7 3",
      "0: [2] 3",
      "3: [9] 7",
    ]);
    expect(await history(written.QUICK["in place"])).toEqual([
      "0: 2 [3] 5 7 9",
      "2: 5 7 [9]",
      "2: 5 [7]",
    ]);
  });

  test.each(["with two copies", "half open"])("a merge %s has its halves", async (how) => {
    const frames = film(await traceOf(written.MERGE[how], [4, 3, 2, 1]), ({ brackets }) =>
      brackets.map(({ from, to, labels }) => `${from}-${to} ${labels[0]}`).join(", "),
    );
    expect(frames).toContain("0-1 left half, 2-3 right half");
  });

  test.each([
    "a.sort((x, y) => x - y);",
    "for (let i = 0; i < a.length; i++) { const m = a.indexOf(Math.min(...a.slice(i)), i); [a[i], a[m]] = [a[m], a[i]]; }",
  ])("a sort that leaves its comparisons to a built-in ends settled (%#)", async (body) => {
    const trace = await traceOf(`function main(a) { ${body} }`, VALUES);
    expect(film(trace, ({ settled }) => settled.join("")).at(-1)).toBe("0123456");
  });

  test("a recursion that never ends still has its tree", async () => {
    const source = written.MERGE["half open"].replace("< 2", "< 1");
    const calls = callTree(await traceOf(source, [4, 3, 2, 1])).finish();
    expect(calls.slice(0, 3).map(({ from, to }) => `${from}-${to}`)).toEqual(["0-3", "0-1", "0-0"]);
  });

  test("a flipped comparison is never called in order", async () => {
    const trace = await traceOf(flipped(written.BUBBLE["with a helper"]), [1, 2]);
    expect(sceneOf(trace, trace.at(trace.steps))).toMatchObject({
      isDescending: true,
      rows: [{ isSorted: true }],
    });
  });

  test("a program that fills its array, sorts it and goes on has marks only meanwhile", async () => {
    const trace = await traceOf(`const v = [];
      for (const x of "4132") v.push(Number(x));
      for (let p = 3; p > 0; p--) for (let k = 0; k < p; k++) if (v[k] > v[k + 1]) [v[k], v[k + 1]] = [v[k + 1], v[k]];
      console.log(v);
      v[0] = 99;`);
    expect(film(trace, ({ settled }) => settled.join(""))).toEqual(["3", "23", "0123"]);
    expect(notesAt(trace, trace.at(trace.steps)).settled).toEqual([]);
  });

  const SLIPS: [RegExp, string][] = [
    [/^/, ""],
    [/length(?! [-<>])/, "length - 1"],
    [/ = 1;/, " = 2;"],
    [/v\[y\] = t/, "v[y] = v[x]"],
  ];
  test.each(named("BUBBLE", "SELECTION", "INSERTION", "MERGE", "QUICK"))(
    "%s, right, flipped or wrong, shows only what is so",
    async (name, source) => {
      const versions = new Set([flipped(source), ...SLIPS.map((slip) => source.replace(...slip))]);
      for (const [turn, version] of [...versions].entries()) {
        for (const values of inputs(name.length + turn)) {
          const trace = await (turn % 2
            ? traceOf(version, values)
            : traceOf(written.atTopLevel(version, values)));
          if (trace.steps < 2000) expectOnlyTruths(trace, values);
        }
      }
    },
  );
});

test.each(named("BINARY_SEARCH"))(
  "%s has the range that can still hold the target",
  async (_, source) => {
    for (let target = 0; target <= 14; target++) {
      for (const trace of await bothWays(source, SORTED, target)) {
        const ranges = film(trace, ({ range }) => (range ? `${range.from}-${range.to}` : ""));
        expect(ranges[0], `target ${target}`).toBe("0-6");
        if (target === 9) expect(ranges.slice(0, 3)).toEqual(["0-6", "4-6", "4-4"]);
        for (const state of statesOf(trace)) {
          expect(notesAt(trace, state).ruledOut).not.toContain(SORTED.indexOf(target));
        }
      }
    }
  },
);

test.each(named("NOT_SORTS"))("%s has no marks", async (name, source) => {
  for (const values of [
    [1, 1, 2, 3, 3, 3, 7],
    [3, 1, 2],
    [0, 0, 0],
    ...inputs(name.length),
    ...inputs(1),
  ]) {
    for (const trace of await bothWays(source, values)) {
      for (const state of statesOf(trace)) {
        const { settled, brackets, pivot, ruledOut } = notesAt(trace, state);
        const sorted = sceneOf(trace, state).rows.filter(({ isSorted }) => isSorted);
        expect([...settled, ...brackets, ...ruledOut, ...sorted, pivot], `${values}`).toEqual([
          undefined,
        ]);
      }
    }
  }
});
