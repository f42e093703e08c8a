import { DynamicArray } from "stepbook/algorithms/dynamic-array";

export function pushes(slots: number, n: number) {
  const list = new DynamicArray<number>(slots);
  for (let i = 0; i < n; i++) {
    list.push(i);
  }
  const result = list.capacity;
  list.dispose();
  return result;
}
