import { describe, expect, it } from "vitest";
import type { Scene } from "../../../../src/player/views/memory/layout/scene.ts";
import { crossingsIn, flawsIn } from "./flaws.ts";
import { holding, NARROW, objectsIn, scenesOf, WIDE } from "./scenes.ts";

describe.each([WIDE, NARROW])("a list at $breadth width", (settings) => {
  const reversal = `let list = null;
    for (const value of [50, 40, 30, 20, 10]) list = { value, next: list };
    function reverse(head) {
      let prev = null, cur = head;
      while (cur !== null) {
        const rest = cur.next;
        cur.next = prev;
        prev = cur;
        cur = rest;
      }
      return prev;
    }
    list = reverse(list);`;

  it("is reversed with labels on its nodes, and no wires cross", async () => {
    const scenes = await scenesOf(reversal, settings);
    expect(scenes.flatMap(flawsIn)).toEqual([]);
    expect(scenes.flatMap(crossingsIn)).toEqual([]);
    expect(scenes.flatMap(objectsIn).filter(({ offset }) => offset)).toEqual([]);
    const labelled = (scene: Scene, value: string): string[] =>
      scene.labels
        .filter(({ cell }) => cell.target === holding(scene, value).box.id)
        .map(({ cell }) => cell.label);
    const midway = scenes.slice(12).filter((scene) => labelled(scene, "30").includes("cur"));
    expect(labelled(midway[0], "20")).toContain("prev");
  });

  it("has a node outside it until it is linked in, and again once it is linked out", async () => {
    const scenes = await scenesOf(
      `const head = { value: 1, next: { value: 3, next: null } };
      const fresh = { value: 2, next: null };
      fresh.next = head.next;
      head.next = fresh;
      const last = { value: 4, next: null };
      fresh.next.next = last;
      head.next = fresh.next;`,
      settings,
    );
    const outside = scenes.slice(1).map((scene) =>
      objectsIn(scene)
        .flatMap(({ box, offset }) => (offset ? box.cells[0].text : []))
        .join(),
    );
    expect(outside).toEqual(["", "2", "2", "", "4", "", "2"]);
    expect(scenes.flatMap(flawsIn)).toEqual([]);
  });
});
