import { describe, expect, test } from "vitest";
import { run } from "../../../src/machine/run.ts";
import { defaultView } from "../../../src/player/default-view.ts";
import { layOut } from "../../../src/player/views/arrays/layout.ts";
import type { Row } from "../../../src/player/views/arrays/items.ts";
import { sceneOf, type Scene } from "../../../src/player/views/arrays/scene.ts";
import { stripOf } from "../../../src/player/views/arrays/strip.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { algorithm, statesOf, traceOf } from "../../trace/traces.ts";

const PANE = { width: 31.5, height: 19 };
const PHONE = { width: 18, height: 16 };

const scenesOf = (trace: Trace): Scene[] => statesOf(trace).map((state) => sceneOf(trace, state));

/** A row as text: (ghost), and holder=value@column for what is lifted. */
function sketch({ items }: Row): string {
  return items
    .map(({ form, label, holder, column }) =>
      form === "ghost" ? `(${label})` : holder ? `${holder}=${label}@${column}` : label,
    )
    .join(" ");
}

function film(trace: Trace): string[] {
  const frames = scenesOf(trace).map(({ rows }) => rows.map(sketch).join(" / "));
  return frames.filter((frame, index) => frame !== frames[index - 1]);
}

test("a coloured string is drawn as its text, unless it has none", async () => {
  const trace = await traceOf("function f(a) {}", ["\x1b[32ml\x1b[0m", "\x1b[0m"]);
  expect(film(trace)).toEqual(['l "\\u001b[0m"']);
});

describe("moving values", () => {
  test("a swap through temp lifts one, slides the other and sets the first down", async () => {
    const source = "function f(a) {\nconst temp = a[0];\na[0] = a[1];\na[1] = temp;\n}";
    expect(film(await traceOf(source, [7, 4]))).toEqual([
      "7 4",
      "(7) 4 temp=7@0",
      "4 (4) temp=7@1",
      "4 7",
    ]);
  });

  test("a destructuring swap exchanges two keys in one step", async () => {
    const trace = await traceOf("function f(a) { [a[0], a[1]] = [a[1], a[0]]; }", [7, 4]);
    expect(film(trace)).toEqual(["7 4", "4 7"]);
    const keys = scenesOf(trace).map(({ rows }) => rows[0].items.map(({ key }) => key));
    expect(keys.at(-1)).toEqual(keys[0].toReversed());
  });

  test("insertion sort's key travels over the gap", async () => {
    const frames = film(await traceOf(algorithm("insertion-sort"), [2, 3, 1]));
    expect(frames.slice(-4)).toEqual([
      "2 3 (1) key=1@2",
      "2 (3) 3 key=1@1",
      "(2) 2 3 key=1@0",
      "1 2 3",
    ]);
  });

  test.each(["insertion-sort", "selection-sort", "merge-sort", "quick-sort", "shell-sort"])(
    "%s shows each element solid exactly once at every step",
    async (name) => {
      for (const { rows } of scenesOf(await traceOf(algorithm(name), [5, 2, 7, 2, 1, 6]))) {
        const solid = rows.flatMap(({ items }) => items).filter(({ form }) => form !== "ghost");
        expect(solid.map(({ identity }) => identity).sort()).toEqual([1, 2, 3, 4, 5, 6]);
      }
    },
  );
});

describe("rows", () => {
  test("a returned array is shown, and is the one that is settled", async () => {
    const trace = await traceOf("function f(a) { return a[0] < a[1] ? a : [a[1], a[0]]; }", [7, 4]);
    const { rows } = scenesOf(trace).at(-1) as Scene;
    expect(rows.map((row) => [row.name, sketch(row), row.isSorted])).toEqual([
      ["a", "(7) (4)", false],
      ["returned", "4 7", true],
    ]);
  });

  test("a sort that loses a value is not called sorted", async () => {
    const trace = await traceOf("function f(a) { a[0] = a[1]; }", [7, 4]);
    expect(scenesOf(trace).at(-1)?.rows[0].isSorted).toBe(false);
  });

  test("a program with no input has its arrays drawn", async () => {
    const trace = await traceOf('const xs = [1, 2];\nconst bag = { names: ["ann", "7"] };');
    expect(
      scenesOf(trace)
        .at(-1)
        ?.rows.map((row) => `${row.name}: ${sketch(row)}`),
    ).toEqual(["xs: 1 2", 'bag.names: ann "7"']);
  });

  test("a read past the end is drawn there", async () => {
    const trace = await traceOf("function f(a) { const i = 2; return a[i] > a[0]; }", [7, 4]);
    const { items, markers } = scenesOf(trace).at(-1)?.rows[0] as Row;
    expect(items.at(-1)).toMatchObject({ form: "outside", column: 2, tone: "error" });
    expect(markers).toMatchObject([{ name: "i", column: 2 }]);
  });

  test("a search shows its target, lifts nothing and settles what it found", async () => {
    const scenes = scenesOf(await traceOf(algorithm("binary-search"), [1, 3, 5], 5));
    expect(scenes[0].target?.label).toBe("5");
    expect(scenes.some(({ target }) => target?.isCompared)).toBe(true);
    expect(new Set(scenes.map(({ rows }) => sketch(rows[0])))).toEqual(new Set(["1 3 5"]));
    const tones = scenes.at(-1)?.rows[0].items.map(({ tone }) => tone);
    expect(tones).toEqual(["plain", "plain", "settled"]);
  });
});

/** The bars that a batch's outline draws, in rem. */
function barsIn({ path }) {
  let right = 0;
  return [...path.matchAll(/(?:M(\d+) \d+)?V(-?\d+)H(\d+)/g)].map(([, start, tip, end]) => {
    const left = start === undefined ? right : start / 1000;
    right = end / 1000;
    return { left, right, tip: tip / 1000 };
  });
}

describe("layout", () => {
  test.each([3, 500])("markers over %i values stay in the pane and apart", async (size) => {
    const values = Array.from({ length: size }, (_, index) => index);
    const trace = await traceOf(algorithm("binary-search"), values, -1);
    const layouts = statesOf(trace).map((state) => layOut(trace, state, "bars", PHONE));
    for (const { markers } of layouts) {
      for (const one of markers) {
        expect(one.x > 0 && one.x < PHONE.width).toBe(true);
        const near = markers.filter(({ x, y }) => y === one.y && Math.abs(x - one.x) < 1.1);
        expect(near).toEqual([one]);
      }
    }
    expect(layouts.at(-1)?.markers).toContainEqual(
      expect.objectContaining({ name: "hi", column: -1 }),
    );
  });

  test("six markers at one index keep clear of the next row", async () => {
    const source = `function f(a) {
      const b = [0, 0];
      const i = 0, j = 0, k = 0, l = 0, m = 0, n = 0;
      b[0] = a[i] + a[j] + a[k] + a[l] + a[m] + a[n];
      return b;
    }`;
    const trace = await traceOf(source, [3, 1]);
    const { markers, rows } = layOut(trace, trace.at(trace.steps - 1), "bars", PANE);
    expect(markers).toHaveLength(6);
    expect(Math.max(...markers.map(({ y }) => y)) + 1).toBeLessThan(rows[1].track.top);
  });

  test("merge sort's five markers keep clear of its buffer in a long array", async () => {
    const input = Array.from({ length: 40 }, (_, at) => 40 - at);
    const trace = await traceOf(algorithm("merge-sort"), input);
    let most = 0;
    for (const state of statesOf(trace).slice(0, 100)) {
      const { markers, rows } = layOut(trace, state, "bars", PANE);
      const ofInput = markers.filter(({ key }) => key.startsWith(`${trace.input} `));
      for (const { y, level } of rows.length > 1 ? ofInput : []) {
        expect(y + 1).toBeLessThan(rows[1].track.top);
        most = Math.max(most, level + 1);
      }
    }
    expect(most).toBe(5);
  });

  test("the input keeps its place while helper arrays come and go", async () => {
    const trace = await traceOf(algorithm("merge-sort"), [5, 2, 7, 4, 1]);
    const layouts = statesOf(trace).map((state) => layOut(trace, state, "bars", PANE));
    expect(new Set(layouts.map(({ rows }) => rows.length))).toEqual(new Set([1, 2]));
    expect(new Set(layouts.map(({ rows }) => rows[0].track.baseline)).size).toBe(1);
  });

  test("equal values keep their letters, so an unstable sort can be seen", async () => {
    const trace = await traceOf(algorithm("selection-sort"), [2, 2, 1]);
    const { items } = layOut(trace, trace.at(trace.steps), "bars", PANE);
    expect(items.map(({ label, tag = "" }) => label + tag)).toEqual(["1", "2b", "2a"]);
  });

  test("negative bars hang from the line that positive ones stand on", async () => {
    const trace = await traceOf("function f(a) {}", [-2, 0, 4]);
    const [below, zero, above] = layOut(trace, trace.at(0), "bars", PANE).items.map(
      ({ bar }) => bar,
    );
    const unit = Number(below?.height);
    expect([below, zero, above]).toEqual([
      { bottom: 0, height: unit },
      { bottom: unit, height: 0 },
      { bottom: unit, height: 2 * unit },
    ]);
  });

  test.each([
    [100, 0.86],
    [500, 1],
  ])("each of %i bars in a batch stands where it would alone", async (length, filled) => {
    const values = Array.from({ length }, (_, at) => ((at * 37) % 41) - 10);
    const trace = await traceOf("function f(a) {}", values);
    const { batches, rows } = layOut(trace, trace.at(0), "bars", PANE);
    const { track, zeroY } = rows[0];
    const bars = batches.flatMap(barsIn);
    expect(bars).toHaveLength(length);
    for (const [column, { left, right, tip }] of bars.entries()) {
      expect((left + right) / 2).toBeCloseTo(track.left + (column + 0.5) * track.pitch, 2);
      expect(right - left).toBeCloseTo(filled * track.pitch, 2);
      if (values[column] === 0) continue;
      expect(zeroY - tip).toBeCloseTo((values[column] * track.barHeight) / 40, 2);
    }
  });

  test.each([[[]], [[0]], [["b", "a"]], [[NaN, Infinity, 1]], [Array(500).fill(3)]])(
    "every measure is a number and inside the pane (%#)",
    async (values) => {
      const trace = await traceOf("function f(a) {}", values);
      for (const style of ["bars", "boxes"] as const) {
        const { items, batches, height } = layOut(trace, trace.at(0), style, PHONE);
        const inside = items.filter(
          ({ x, y, width, bar }) =>
            x >= width / 2 && x + width / 2 <= PHONE.width && y - (bar?.height ?? 0) >= 0,
        );
        const crowded = batches
          .flatMap(barsIn)
          .filter(({ left, right, tip }) => left >= 0 && right <= PHONE.width && tip >= 0);
        expect(inside.length + crowded.length).toBe(values.length);
        expect(height).toBeGreaterThan(0);
      }
    },
  );
});

test("a strip marks what a step compared and wrote", async () => {
  const trace = await traceOf(algorithm("bubble-sort"), [1, 3, 2]);
  const swap = Number(trace.find(0, 1, "write"));
  const at = (step: number) => stripOf(trace.at(step), Number(trace.input));
  expect(at(swap - 1)).toEqual({ values: [1, 3, 2], compared: [1, 2], written: [] });
  expect(at(swap)).toEqual({ values: [1, 2, 3], compared: [], written: [1, 2] });
});

describe("anyone's code", () => {
  const WORDS = `function progress(secret, guess) {
    let shown = "";
    for (let i = 0; i < secret.length; i++) shown += guess.charAt(i) === secret[i] ? secret[i] : "*";
    return shown;
  }
  progress("four", "fe r");`;

  test("a string that is indexed is a row of letters, with its markers", async () => {
    const trace = await traceOf(WORDS);
    expect(defaultView(trace)).toBe("boxes");
    const looks = scenesOf(trace).flatMap(({ rows }) => {
      const compared = rows.map(({ items }) => items.findIndex(({ tone }) => tone === "compared"));
      const markers = rows.flatMap((row) =>
        row.markers.map(({ name, column }) => `${name}=${column}`),
      );
      return compared[0] >= 0 ? `${rows.map(sketch).join(" / ")}: ${compared} ${markers}` : [];
    });
    expect(looks).toEqual([0, 1, 2, 3].map((i) => `f o u r / f e ␣ r: ${i},${i} i=${i},i=${i}`));
  });

  test("two calls' arrays of one name are told apart", async () => {
    const trace = await traceOf("function f(v) { if (v.length > 1) f(v.slice(1)); }", [1, 2, 3]);
    const deepest = scenesOf(trace).find(({ rows }) => rows.length === 3);
    expect(deepest?.rows.map(({ whose }) => whose)).toEqual([
      "2 calls up",
      "1 call up",
      "in this call",
    ]);
  });

  test("a value is as tall in a merge's buffer as in the array", async () => {
    const trace = await traceOf(algorithm("merge-sort"), [5, 2]);
    const layouts = statesOf(trace).map((state) => layOut(trace, state, "bars", PANE));
    const fives = layouts.map(({ items }) => items.filter(({ value }) => value === 5));
    const [one, other] = fives.find(({ length }) => length === 2) ?? [];
    expect(one.bar?.height).toBe(other.bar?.height);
  });

  test("an array that runs away past its end keeps its scale", async () => {
    const source = algorithm("insertion-sort").replace("i < a.length", "i <= a.length");
    const call = { name: "insertionSort", args: [[3, 1, 2]], input: 0 };
    const { trace, outcome } = await run({ source, call, limits: { steps: 5000 } });
    expect([outcome.status, trace.at(outcome.warnings[0].step).line]).toEqual(["limit", 3]);
    for (const step of [0, trace.steps]) {
      expect(layOut(trace, trace.at(step), "bars", PANE).rows[0].track.columns).toBe(5);
    }
  });
});
