import { ref, type Ref } from "stepbook";

function swap(a: Ref<number>, b: Ref<number>) {
  // Your code goes here.
}

const x = ref(1);
const y = ref(2);
swap(x, y);
console.log(x.value, y.value);
