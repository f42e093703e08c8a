import { alloc, free, type Block } from "stepbook";

interface List {
  data: Block<number>;
  capacity: number;
  size: number;
}

function resize(list: List, capacity: number): void {
  // From part 2.
}

function push(list: List, value: number): void {
  // Your code goes here.
}

function pop(list: List): number {
  // Replace the line below.
  return 0;
}

const list: List = {
  data: alloc(1),
  capacity: 1,
  size: 0,
};
push(list, 10);
push(list, 20);
push(list, 30);
console.log(list);
free(list.data);
