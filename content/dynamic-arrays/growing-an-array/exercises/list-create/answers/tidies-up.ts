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
  if (0 <= index && index < list.size)
    return list.data[index];
  throw new RangeError(`There is no index ${index}.`);
}

function dispose(list: List): void {
  free(list.data);
  list.size = 0;
  list.capacity = 0;
}

const list = createList(4);
console.log(list.size, list.capacity);
dispose(list);
