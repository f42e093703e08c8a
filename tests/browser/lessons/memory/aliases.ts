import { ref, type Ref } from "stepbook";

function bump(cell: Ref<number>): void {
  cell.value++;
}

const a = [3, 1, 4];
const b = a;
let c = [...a];
b[0] = 9;
const count = ref(0);
bump(count);
c = b;
console.log(a, c, count.value);
