import { describe, expect, test } from "vitest";
import {
  check,
  ordersOf,
  range,
  SEARCHES,
  SORTS,
} from "../../../src/features/exercise/rules/checks.ts";
import { createDraws, randomChooser } from "../../../src/features/exercise/rules/draw.ts";
import { judge } from "./judge.ts";

const answer = (body: string) => `function f(a, x) {\n${body}\n}`;

describe("a ban", () => {
  const banned = async (t) =>
    void (await t.call("f", [[3, 1], 1], { ban: [...SEARCHES, ...SORTS] }));

  test.each([
    ['a["index" + "Of"](x);', "indexOf"],
    ["[].includes.call(a, x);", "includes"],
    ["const look = a.findIndex.bind(a); look((v) => v === x);", "findIndex"],
    ["new Set(a).has(x);", "Set"],
    ["new Map(a.map((v, i) => [v, i])).get(x);", "Map"],
    ["a.values().find((v) => v === x);", "find"],
    ["a.join().indexOf(x);", "indexOf"],
    ["Float64Array.from(a).sort();", "sort"],
    ["Reflect.apply(a.toSorted, a, []);", "toSorted"],
  ])("sees %s", async (body, name) => {
    expect((await judge(answer(body), banned))?.message).toContain(`built-in \`${name}\``);
  });

  test("sees an alias taken at the top level, but not a use there", async () => {
    const taken = "const { indexOf } = Array.prototype; indexOf.call([1], 1);";
    expect(await judge(taken + answer(""), banned)).toBeUndefined();
    expect(await judge(taken + answer("indexOf.call(a, x);"), banned)).toBeDefined();
  });

  test("passes over a function of the student's that has a banned name, and over printing", async () => {
    const own =
      "const mine = { sort() {}, find() {} }; mine.sort(); mine.find(); console.log(a, { x });";
    expect(await judge(answer(own), banned)).toBeUndefined();
  });

  test("can hold within one function alone", async () => {
    const source = "const g = (a) => a.sort(); function f(a) { g(a); } function h() {} f([]); h();";
    const within = (banWithin) => judge(source, (t) => t.run({ ban: SORTS, banWithin }));
    expect((await within("f"))?.message).toContain("`f` uses the built-in `sort`");
    expect(await within("h")).toBeUndefined();
  });
});

describe("a budget of reads", () => {
  const budget = async (t) =>
    t.atMost(await t.call("f", [range(0, 9), 4], { countReads: true }), 2, "reads");

  test("counts an element once, and no other property", async () => {
    expect(await judge(answer("a[4] < a[4]; a.at(-1); a.length; a[99];"), budget)).toBeUndefined();
  });

  test.each([
    ["for (const v of a) if (v === x) break;", 5],
    ["const [p, q, r] = a;", 3],
    ["a.slice(5);", 4],
    ["Math.max(...a);", 9],
    ["`${a}`;", 9],
    ["JSON.stringify(a);", 9],
    ["new Set(a);", 9],
  ])("counts %s", async (body, count) => {
    expect((await judge(answer(body), budget))?.actual).toBe(`${count} read`);
  });
});

describe("chance", () => {
  const die = async (t) => t.evenly((await t.sample("f", [], 1500)).returned, range(1, 7));

  test.each([
    ["1 + Math.floor(Math.random() * 6)", undefined],
    ["1 + Math.floor(Math.random() * 5)", "`6` never came up"],
    ["Math.floor(Math.random() * 7)", "`0`, which should never"],
    ["1 + Math.round(Math.random() * 5)", "far too seldom"],
    ["1 + (Math.floor(Math.random() * 7) % 6)", "`1` came up far too often"],
  ])("%s", async (value, says) => {
    const failure = await judge(answer(`return ${value};`), die);
    expect(failure?.message).toEqual(says && expect.stringContaining(says));
  });

  test("a call draws the same numbers whatever the top level drew", async () => {
    const drawn = new Set();
    const note = async (t) => void drawn.add((await t.call("f", [])).returned);
    for (const top of ["", "f(); f();"]) await judge(answer("return Math.random();") + top, note);
    expect(drawn.size).toBe(1);
  });
});

describe("draws", () => {
  const cases = (draw) => range(0, 12).map((at) => draw(createDraws(randomChooser(at, 12)).draws));

  test("numbers include the awkward ones", () => {
    const arrays = cases((t) => t.numbers());
    expect(arrays.slice(0, 2).map(({ length }) => length)).toEqual([0, 1]);
    const long = arrays.filter(({ length }) => length > 1);
    expect(long.some((a) => a.every((value) => value < -1e9))).toBe(true);
    expect(long.some((a) => a.every((value) => value > 1e9))).toBe(true);
    expect(long.some((a) => Math.max(...a) === 0 && new Set(a).size < a.length)).toBe(true);
  });

  test("increasing numbers leave room between them, and follow no line", () => {
    for (const a of cases((t) => t.increasing(200))) {
      expect(a.every((value, at) => at === 0 || value > a[at - 1] + 1)).toBe(true);
      const guess = (value) => Math.round((199 * (value - a[0])) / (a[199] - a[0]));
      expect(a.filter((value, at) => guess(value) === at).length).toBeLessThan(20);
    }
  });
});

test("orders leave out the middle of a swap", async () => {
  let orders;
  const body = "const held = a[0];\na[0] = a[1];\na[1] = held;\na.reverse();";
  await judge(answer(body), async (t) => void (orders = ordersOf(await t.call("f", [[1, 2, 3]]))));
  expect(orders.map((order) => order.join(""))).toEqual(["123", "213", "312"]);
});

test("a read outside an array is named", async () => {
  const inside = async (t) => t.staysInside(await t.call("f", [[1, 2]]));
  expect(await judge(answer("a[a.length - 1];"), inside)).toBeUndefined();
  expect((await judge(answer("a[a.length];"), inside))?.message).toContain("line 2 reads `a[2]`");
});

describe("an unknown option is the author's mistake", () => {
  test("of a check", () => {
    expect(() => check("sums", async () => {}, { hidden: true })).toThrow('no option "hidden"');
  });

  test.each([
    (t) => t.call("f", [], { stdn: [] }),
    (t) => t.run({ stdn: [] }),
    (t) => t.talk({ stdn: [] }),
    (t) => t.drive("", {}, { stdn: [] }),
    (t) => t.sample("f", [], 1, { stdn: [] }),
    (t) => t.array(() => 1, { stdn: 1 }),
  ])("%s", async (misuse) => {
    const body = async (t) => void [await t.run(), await misuse(t)];
    await expect(judge(answer(""), body)).rejects.toThrow('no option "stdn"');
  });
});
