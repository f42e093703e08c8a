import { alloc, free, type Block } from "stepbook";

interface List {
  data: Block<number>;
  capacity: number;
  size: number;
}

function resize(list: List, capacity: number): void {
  const fresh = alloc<number>(capacity);
  for (let i = 0; i < list.size; i++) {
    fresh[i] = list.data[i];
  }
  free(list.data);
  list.data = fresh;
  list.capacity = capacity;
}

function insert(
  list: List,
  index: number,
  value: number,
): void {
  if (list.size === list.capacity) {
    resize(list, Math.max(1, 2 * list.capacity));
  }
  for (let i = index + 1; i <= list.size; i++) {
    list.data[i] = list.data[i - 1];
  }
  list.data[index] = value;
  list.size++;
}

function remove(list: List, index: number): number {
  const value = list.data[index];
  for (let i = index; i < list.size - 1; i++) {
    list.data[i] = list.data[i + 1];
  }
  list.size--;
  return value;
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
