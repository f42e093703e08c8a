import { DynamicArray } from "stepbook/algorithms/dynamic-array";

const array = new DynamicArray<number>(2);
for (let i = 1; i <= 5; i++) array.push(i * 11);
array.dispose();
