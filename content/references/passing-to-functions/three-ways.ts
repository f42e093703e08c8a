import { ref, type Ref } from "stepbook";

// #region main
function byValue(n: number) {
  n = n + 1;
}

// A cell stands in for both int* and int&.
function byCell(p: Ref<number>) {
  p.value = p.value + 1;
}

const n = ref(0);
byValue(n.value);
console.log(n.value);
byCell(n);
console.log(n.value);
byCell(n);
console.log(n.value);
// #endregion
