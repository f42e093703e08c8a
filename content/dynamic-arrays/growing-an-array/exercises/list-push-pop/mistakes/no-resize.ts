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
  if (list.size === list.capacity) {
    resize(list, Math.max(1, 2 * list.capacity));
  }
  list.data[list.size] = value;
  list.size++;
}

function pop(list: List): number {
  if (list.size === 0) {
    throw new Error("The list is empty");
  }
  list.size--;
  return list.data[list.size];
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
