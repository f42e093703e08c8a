import { readLine } from "stepbook";
import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function takeOrder(): void {
  const order = new DynamicArray<string>(2);
  order.push("tea");
  if (readLine("Cake too? ") === "no") {
    return;
  }
  order.push("cake");
  order.dispose();
}

takeOrder();
