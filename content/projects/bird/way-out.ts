import { alloc, free, readLine } from "stepbook";

function takeOrder(): void {
  const order = alloc<string>(2);
  order[0] = "tea";
  if (readLine("Cake too? ") === "no") {
    return;
  }
  order[1] = "cake";
  free(order);
}

takeOrder();
