import { DynamicArray } from "stepbook/algorithms/dynamic-array";

const words = new DynamicArray<string>();
words.push("owl");
words.push("plant");
words.push("ox");
for (let i = 0; i < words.data.length; i++) {
  console.log(words.data[i]);
}
words.dispose();
