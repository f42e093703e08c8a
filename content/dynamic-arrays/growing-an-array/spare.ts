import { DynamicArray } from "stepbook/algorithms/dynamic-array";

const list = new DynamicArray<number>(4);
list.push(10);
list.push(20);
list.pop();
console.log(list.get(1));
list.dispose();
