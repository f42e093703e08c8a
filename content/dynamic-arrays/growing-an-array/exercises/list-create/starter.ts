import { alloc, free, type Block } from "stepbook";

interface List {
  data: Block<number>;
  capacity: number;
  size: number;
}

function createList(capacity: number): List {
  // Replace the line below.
  return { data: alloc(0), capacity: 0, size: 0 };
}

function get(list: List, index: number): number {
  // Replace the line below.
  return 0;
}

function dispose(list: List): void {
  // Your code goes here.
}

const list = createList(4);
console.log(list.size, list.capacity);
dispose(list);
