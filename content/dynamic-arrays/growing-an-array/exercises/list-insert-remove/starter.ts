import { alloc, free, type Block } from "stepbook";

interface List {
  data: Block<number>;
  capacity: number;
  size: number;
}

function resize(list: List, capacity: number): void {
  // From part 2.
}

function insert(
  list: List,
  index: number,
  value: number,
): void {
  // Your code goes here.
}

function remove(list: List, index: number): number {
  // Replace the line below.
  return 0;
}

const list: List = {
  data: alloc(4),
  capacity: 4,
  size: 0,
};
insert(list, 0, 30);
insert(list, 0, 10);
insert(list, 1, 20);
console.log(list);
free(list.data);
