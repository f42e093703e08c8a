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
