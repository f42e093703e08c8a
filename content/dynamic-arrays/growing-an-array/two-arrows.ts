import { DynamicArray } from "stepbook/algorithms/dynamic-array";

const list = new DynamicArray<number>(1);
list.push(10);
const risky = list.data;
const safe = list;
list.push(20);
console.log(safe.get(0));
list.dispose();
