import { ref, type Ref } from "stepbook";

function pay(from: Ref<number>, to: Ref<number>) {
  from.value -= 10;
  to.value += 10;
}

const purse = ref(30);
const till = ref(0);
pay(purse, till);
console.log(purse.value, till.value);
