import { ref } from "stepbook";

// #region main
const p = ref(7);
const q = ref(7);
console.log(p === q);
console.log(p.value === q.value);

p.value = 8; // allowed, but p = q is not
console.log(p.value);
// #endregion
