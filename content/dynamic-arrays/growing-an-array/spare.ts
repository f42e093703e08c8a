import { alloc, free } from "stepbook";

const list = { data: alloc(4), capacity: 4, size: 2 };
list.data[0] = 10;
list.data[1] = 20;
list.size--; // this is all that pop changes

for (let i = 0; i < list.capacity; i++) {
  console.log(list.data[i]);
}
free(list.data);
