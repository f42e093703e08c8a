import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DynamicArray } from "../../src/algorithms/dynamic-array.ts";
import { ledger } from "../../src/library/host.ts";

const action = fc.record({
  name: fc.constantFrom(
    ...(["push", "push", "pop", "set", "insert", "remove", "reserve", "shrink", "copy"] as const),
  ),
  index: fc.integer({ min: -1, max: 9 }),
  value: fc.integer(),
});

const contents = (array: DynamicArray<number>): number[] =>
  Array.from({ length: array.size }, (_, index) => array.get(index));

describe("DynamicArray", () => {
  it("behaves as a plain array does, and ends with no live block", async () => {
    Object.assign(ledger, { allocated: 0, freed: 0, liveSlots: 0 });
    const property = fc.property(fc.nat(4), fc.array(action, { size: "medium" }), (start, all) => {
      let array = new DynamicArray<number>(start);
      const model: number[] = [];
      for (const { name, index, value } of all) {
        const inside = index >= 0 && index < model.length;
        if (name === "push") {
          array.push(value);
          model.push(value);
        } else if (name === "pop") {
          if (model.length > 0) expect(array.pop()).toBe(model.pop());
          else expect(() => array.pop()).toThrow(RangeError);
        } else if (name === "set") {
          if (inside) array.set(index, (model[index] = value));
          else expect(() => array.set(index, value)).toThrow(RangeError);
        } else if (name === "insert") {
          if (inside || index === model.length) {
            array.insert(index, value);
            model.splice(index, 0, value);
          } else expect(() => array.insert(index, value)).toThrow(RangeError);
        } else if (name === "remove") {
          if (inside) expect(array.remove(index)).toBe(model.splice(index, 1)[0]);
          else expect(() => array.remove(index)).toThrow(RangeError);
        } else if (name === "reserve") {
          const before = array.capacity;
          array.reserve(index);
          expect(array.capacity).toBe(Math.max(before, index));
        } else if (name === "shrink") {
          array.shrink();
          expect(array.capacity).toBe(model.length);
        } else {
          const original = array;
          array = original.copy();
          expect(array.data).not.toBe(original.data);
          original.dispose();
        }
        expect(contents(array)).toEqual(model);
        expect(array.data.length).toBe(array.capacity);
        expect(ledger.liveSlots).toBe(array.capacity);
      }
      array.dispose();
      expect(ledger.freed).toBe(ledger.allocated);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("doubles only when it is full", () => {
    const array = new DynamicArray<number>();
    const capacities = [1, 2, 3, 4, 5].map((value) => (array.push(value), array.capacity));
    expect(capacities).toEqual([1, 2, 4, 4, 8]);
    array.dispose();
  });

  it.each([-1, 1, 0.5, NaN])("refuses to get index %d, spare capacity or not", (index) => {
    const array = new DynamicArray<number>(4);
    array.push(7);
    expect(() => array.get(index)).toThrow(`No index ${index}: the size is 1.`);
    array.dispose();
  });
});
