import { describe, expect, it } from "vitest";
import { describe as inWords } from "../../../../src/player/views/memory/model/describe.ts";
import { visibleRanges } from "../../../../src/player/views/memory/model/objects.ts";
import { lastScene, objectsIn, program, scenesOf, WIDE } from "./scenes.ts";

/** Ids are the machine's business, so they are numbered again in order of mention. */
async function wordsFor(source: string): Promise<string[]> {
  const ids: string[] = [];
  const renumber = (id: string): string => `#${ids.indexOf(id) + 1 || ids.push(id)}`;
  const sentences = inWords((await lastScene(source)).snapshot).values();
  return [...sentences].map((sentence) => sentence.replace(/#\d+/g, renumber));
}

describe("the picture in words", () => {
  it("shows aliases as one object, and leaves declared functions out", async () => {
    expect(await wordsFor("function f() {}\nconst a = [1], b = a, c = [1];")).toEqual([
      "top level: a refers to array #1; b refers to array #1; c refers to array #2.",
      "array #1: [0] is 1.",
      "array #2: [0] is 1.",
    ]);
  });

  it("shows a Map, a Set and a closure with only the variables that it names", async () => {
    const words = await wordsFor(`function make(n, unused) { return function get() { return n; }; }
      const get = make(5, 6), map = new Map([["k", null]]), set = new Set([true]);`);
    expect(words.slice(1)).toEqual([
      "get() #1: n is 5.",
      'Map #2: "k" is null.',
      "Set #3: a member is true.",
    ]);
  });

  it("does not call a result garbage while it is being returned", async () => {
    const scenes = await scenesOf(`function make() { const spare = [0]; return [[1]]; }
      console.log(make());`);
    const returning = scenes.find(({ snapshot }) => snapshot.frames[1]?.status === "returning");
    const statuses = returning && objectsIn(returning).map(({ box }) => box.status ?? "live");
    expect(statuses).toEqual(["garbage", "live", "live"]);
  });

  it("shows every reference to a freed block as dangling", async () => {
    expect(await wordsFor(program("dangling"))).toEqual([
      "top level: p dangles: it refers to block of 3 #1; q dangles: it refers to block of 3 #1.",
      "block of 3 #1, freed.",
    ]);
  });

  it("tells a dynamic array's spare slots from those in use", async () => {
    const words = await wordsFor(`import { DynamicArray } from "stepbook/algorithms/dynamic-array";
      const a = new DynamicArray(3); a.push(7); a.push(8); a.pop(); a.size;`);
    expect(words.at(-1)).toBe("block of 3 #2: [0] is 7; [1] is 8 (spare); [2] is not set (spare).");
  });
});

it("lets garbage linger and then go, while a leaked block stays", async () => {
  const scenes = await scenesOf(`import { alloc } from "stepbook";
    let a = [1], b = alloc(1);
    a = b = null;
    ${"a = 0;\n".repeat(4)}`);
  const statuses = scenes.slice(-6).map((scene) =>
    objectsIn(scene)
      .map(({ box }) => box.status ?? "live")
      .join(" "),
  );
  expect(statuses).toEqual([
    "live live",
    ...new Array(3).fill("garbage leaked"),
    "leaked",
    "leaked",
  ]);
});

it("gives a reference the address of its object", async () => {
  const { snapshot } = await lastScene("const a = [1], b = a, c = [1];", {
    ...WIDE,
    addresses: true,
  });
  const [first, second] = snapshot.objects.map((box) => box.address);
  expect(first).toMatch(/^0x[0-9a-f]+$/);
  expect(first).not.toBe(second);
  expect(snapshot.frames[0].cells.map((cell) => cell.text)).toEqual([first, first, second]);
});

it("folds an array to a constant size, with both ends and the focus in sight", () => {
  for (const length of [17, 18, 25, 26, 27, 100]) {
    for (let focus = 0; focus < length; focus++) {
      const ranges = visibleRanges(length, 16, focus);
      const shown = ranges.flatMap(([from, to]) =>
        Array.from({ length: to - from }, (_, i) => from + i),
      );
      expect(shown).toEqual(expect.arrayContaining([0, focus, length - 1]));
      expect(new Set(shown).size + ranges.length - 1).toBe(16);
    }
  }
});
