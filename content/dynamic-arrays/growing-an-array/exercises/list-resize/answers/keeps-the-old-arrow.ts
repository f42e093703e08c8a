import { alloc, free, type Block } from "stepbook";

interface List {
  data: Block<number>;
  capacity: number;
  size: number;
}

function resize(list: List, capacity: number): void {
  if (capacity === list.capacity) return;
  const old = list.data;
  list.data = alloc<number>(capacity);
  list.capacity = capacity;
  for (let i = list.size - 1; i >= 0; i--)
    list.data[i] = old[i];
  free(old);
}

const list: List = {
  data: alloc(2),
  capacity: 2,
  size: 2,
};
list.data[0] = 10;
list.data[1] = 20;
resize(list, 4);
console.log(list);
free(list.data);
