import { print } from "stepbook";

const phoneNumbers = [11, 22, 33, 44, 55];

const printArray = (list: number[]) => {
  print(`${list.length} numbers\n`);
  list.forEach((n, i) => print(`#${i + 1}: ${n}, `));
};

printArray([1, 2]);
printArray(phoneNumbers);
