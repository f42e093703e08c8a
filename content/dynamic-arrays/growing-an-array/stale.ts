import { DynamicArray } from "stepbook/algorithms/dynamic-array";

const list = new DynamicArray<number>(2);
list.push(10);
const slots = list.data;
list.push(20);
list.push(30);
console.log(slots[0]);
list.dispose();
