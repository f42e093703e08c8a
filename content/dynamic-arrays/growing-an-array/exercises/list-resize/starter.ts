import { alloc, free, type Block } from "stepbook";

interface List {
  data: Block<number>;
  capacity: number;
  size: number;
}

function resize(list: List, capacity: number): void {
  // Your code goes here.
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
