import type { InputRules } from "../../islands/stepper/input.ts";
import { isAscending, type InputValue } from "../../trace/parse-input.ts";
import type { RunProps } from "./cell-run.ts";

/** How a reader may change a cell's input. Only numbers, or words, can be typed. */
export function inputRules({ input, target }: RunProps, sorted?: boolean): InputRules | undefined {
  if (!input) return undefined;
  const values = target === undefined ? input : [...input, target];
  const type = ["number", "string"].find((name) => values.every((value) => typeof value === name));
  if (!type) return undefined;
  return {
    kind: type === "number" ? "numbers" : "words",
    sorted: sorted ?? (target !== undefined && isAscending(input as InputValue[])),
  };
}
