import { describe, expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { lastState, states, variable } from "./helpers.ts";

const call = (body: string, args: unknown[]) =>
  run({
    source: `function f(a, target) {\n${body}\n}`,
    call: { name: "f", args, input: 0, target: args.length > 1 ? 1 : undefined },
  });

describe("equal values keep their identities", () => {
  test.each([
    ["const t = a[0]; a[0] = a[2]; a[2] = t; return a;", [3, 2, 1]],
    ["[a[0], a[1]] = [a[1], a[0]]; return a;", [2, 1, 3]],
    ["let x = a[0], y = a[1]; [x, y] = [y, x]; return [x, y];", [2, 1]],
    ["const pick = (x, y) => y; return [pick(a[0], a[2]), pick(a[2], a[1])];", [3, 2]],
    ["return [a[0] > a[1] ? a[0] : a[1], a[2] ?? a[0]];", [2, 3]],
    ["const box = { v: a[1] }; const { v } = box; return [v];", [2]],
    ["class N { constructor(public v) {} } return [new N(a[2]).v];", [3]],
    ["const [first, ...rest] = a; return [...rest, first];", [2, 3, 1]],
    ["const out = []; for (const x of a) out.unshift(x); return out;", [3, 2, 1]],
    ["a.push(a.shift()); return a;", [2, 3, 1]],
    ["a.splice(0, 0, a.pop(), ...a.splice(1, 1)); return a;", [3, 2, 1]],
    ["return a.reverse().slice(1).concat(a.at(0));", [2, 1, 3]],
    ["return a.toReversed().map((x) => x).filter(() => true).sort();", [3, 2, 1]],
    ["const m = new Map(); m.set(1, a[2]); return [m.get(1)];", [3]],
    ["let held = a[1]; const get = () => held; return [get()];", [2]],
    ["const r = (i) => (i > 2 ? [] : [a[i], ...r(i + 1)]); return r(0);", [1, 2, 3]],
  ])("%s", async (body, identities) => {
    const last = lastState((await call(body, [[7, 7, 7]])).trace);
    const items = last.object(last.result.value.id).items();
    expect(items.map(({ identity }) => identity)).toEqual(identities);
  });
});

describe("comparisons", () => {
  test("count for elements taken apart in the parameters", async () => {
    const source = "const f = ([first, ...rest]) => rest.filter((x) => x < first);";
    const { outcome } = await run({ source, call: { name: "f", args: [[2, 1, 3]], input: 0 } });
    expect(outcome.comparisons).toBe(2);
  });

  test.each([
    ["for (let i = 0; i < a.length; i++) if (a[i] === target) return;", 3],
    ["if (a[1] === target) return; if (a[1] < target) return;", 1],
    ["if (a[0] < a[1]) a[2] = 0; if (a[0] < a[1]) return;", 2],
    ["const less = (x, y) => x < y; if (less(a[0], a[1]) === true) return;", 1],
    [
      "const order = (x, y) => x - y; const d = order(a[0], a[1]); if (d === 0 || d < 0) return;",
      1,
    ],
    ["if (String(a[0]).localeCompare(String(a[1])) < 0) return;", 1],
    ["if (Math.abs(a[0]) % 10 < a[1] % 10) return;", 1],
    ["const b = [...a, Infinity]; if (b[0] < b[4] && a[0] > 0) return;", 0],
    [
      "let lo = 0, hi = 3; const at = Math.floor(target / a[3]); lo = at; hi = at; a[lo] + a[hi]; lo <= hi;",
      0,
    ],
    ["a.sort((x, y) => (x < y ? -1 : x > y ? 1 : 0));", 3],
    ["a.sort();", 3],
    ["a.indexOf(target); a.includes(0);", 7],
    ["a.findIndex((x) => x === target);", 3],
    ["a['indexOf'](target); [].includes.call(a, 0);", 7],
    ["const find = a.lastIndexOf; find.apply(a, [target]);", 2],
    ["for (const x of a) switch (x) { case 0: case target: return; }", 3],
    ["for (const x of a) switch (Math.sign(x - target)) { case -1: break; case 0: return; }", 3],
    ["for (const x of a) if (!(x - target)) return;", 3],
    ["let i = 0; while (a[i] - target) i++;", 3],
    ["for (const x of a) { const d = x - target; const y = d ? 1 : 2; }", 4],
    ["let gaps = 0; for (let i = 1; i < 4; i++) gaps += a[i] - a[i - 1];", 0],
    ["[a[0], a[1]] = [Math.min(a[0], a[1]), Math.max(a[0], a[1])];", 1],
    ["const { max } = Math; max(...a); Math.min(a[0], 0, a.length);", 3],
    ["Math.min.apply(null, a);", 3],
    ["for (const [i, x] of a.entries()) if (x === target) return i;", 3],
  ])("%s", async (body, count) => {
    expect((await call(body, [[1, 2, 3, 4], 3])).outcome.comparisons).toBe(count);
  });

  test("with no declared input, every array's elements count", async () => {
    const source =
      'const w = ["b", "a"], n = 2; w[0] < w[1]; w[0].length < n; [Infinity][0] > w[0];';
    expect((await run({ source })).outcome.comparisons).toBe(1);
  });
});

test.each([
  [
    "let lo = 0, hi = a.length - 1; const mid = lo + Math.floor((hi - lo) / 2); hi = mid - 1; a[mid];",
    "lo hi mid",
  ],
  ["const n = a.length; let gap = n >> 1; for (var i = gap; i < n; i++) a[i - gap];", "i"],
  ["const swap = (b, p, q) => b[p] + b[q]; const i = 0, j = 1, key = a[0]; swap(a, i, j);", "i j"],
  ["let end = a.length - 1; end--; for (var i = 0; i < end; i++) a[i + 1];", "end i"],
  ["const part = [9], lo = 2; for (var k = 0; k < 1; k++) a[lo + k] = part[k];", "lo"],
  ["const part = [9], from = 2; for (var k = 0; k < 1; k++) part[k] = a[k + from];", "from"],
  ["const part = [9], lo = 2, k = 0; a[lo + k] = part[k] + a[k];", "lo k"],
  ["const i = 1, j = 2; a[i + j];", "i j"],
])("markers of %s", async (body, names) => {
  const { trace } = await call(body, [[1, 2, 3, 4]]);
  const { variables } = lastState(trace).returning;
  const markers = variables.filter(({ indexes }) =>
    indexes.some(({ array }) => array === trace.input),
  );
  expect(markers.map(({ name }) => name).join(" ")).toBe(names);
});

test("a step lists its events with real subscripts", async () => {
  const { trace } = await call("const i = 0;\nif (a[i] > a[i + 1])\n  a[i + 1] = a[i];", [[7, 4]]);
  expect(states(trace).map(({ statement }) => statement)).toEqual([
    "start",
    "enter",
    "declare",
    "if",
    "expression",
    "leave",
  ]);
  expect(trace.at(3).events.slice(2)).toMatchObject([
    {
      kind: "compare",
      left: { label: "a[0]", value: 7 },
      right: { label: "a[1]", value: 4 },
      elements: [1, 2],
    },
    { kind: "test", result: true },
  ]);
  expect(trace.at(4).events.at(-1)).toMatchObject({
    label: "a[1]",
    value: 7,
    previous: 4,
    from: { index: 0 },
  });
  expect(variable(trace.at(2), "i")).toMatchObject({ value: 0, changedAt: 2 });
});

describe("a condition records what the same expression would anywhere else", () => {
  const comparesIn = async (body: string) =>
    states((await call(body, [[3, 1.5, "c", null], 3])).trace)
      .flatMap(({ events }) => events)
      .filter(({ kind }) => kind === "compare" || kind === "test")
      .map((event) => ({ ...event, text: undefined }));

  test.each([
    ["let i = 0;", "i < a.length && a[i] >= target"],
    ["let i = 9;", "i < 4 || a[1] > 1 && a[2] === 'c' || a[3] == 0"],
    ["let i = 0;", "i < a[i++]"],
    ["let i = 0; const o = { get p() { return ++i; } };", "i < o.p"],
    ["var unset;", "unset != 0 && a[7] !== unset"],
    ["const least = a[1], zero = -0;", "least <= a[0] && zero === 0 && a !== target"],
  ])("%s if (%s)", async (before, condition) => {
    const expected = await comparesIn(`${before}\nif (!!(${condition})) return;`);
    expect(expected.length).toBeGreaterThan(1);
    expect(await comparesIn(`${before}\nif (${condition}) return;`)).toEqual(expected);
  });
});
