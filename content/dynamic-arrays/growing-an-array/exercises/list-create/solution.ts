import { alloc, free, type Block } from "stepbook";

interface List {
  data: Block<number>;
  capacity: number;
  size: number;
}

function createList(capacity: number): List {
  const data = alloc<number>(capacity);
  return { data: data, capacity: capacity, size: 0 };
}

function get(list: List, index: number): number {
  if (index < 0 || index >= list.size) {
    throw new Error("No such index");
  }
  return list.data[index];
}

function dispose(list: List): void {
  free(list.data);
}

const list = createList(4);
console.log(list.size, list.capacity);
dispose(list);
