import { makeInput, SHAPES, type Shape } from "../../../trace/inputs.ts";
import type { MenuItem } from "../../../player/Menu.tsx";
import { scaledToFit } from "./input-limits.ts";
import type { CellInput, InputRules } from "./input.ts";

const SIZES = [5, 8, 12, 20, 50, 100, 200, 500];
const USUAL_SIZE = 8;

/** The menu's items for making up an input: its shape, and its size. */
export function inputMenu(
  input: CellInput,
  rules: InputRules,
  lastShape: Shape,
  onChange: (input: CellInput, shape: Shape) => void,
): MenuItem[] {
  const size = input.values.length;
  const make = (shape: Shape, length: number): void => {
    const values = scaledToFit(makeInput(shape, length, Math.random), rules);
    const target = values[Math.floor(Math.random() * length)];
    onChange(
      { values, target: input.target === undefined ? undefined : (target ?? input.target) },
      shape,
    );
  };
  const makeAnother = (shape: Shape): void => make(shape, size < 2 ? USUAL_SIZE : size);
  const sizes = [...new Set([...SIZES, size])]
    .filter((each) => each >= (rules.minSize ?? 0))
    .sort((a, b) => a - b)
    .map(String);
  return [
    { label: "New values", onSelect: () => makeAnother(lastShape) },
    {
      label: "Kind",
      value: lastShape,
      choices: Object.entries(SHAPES),
      onChange: (shape) => makeAnother(shape as Shape),
    },
    {
      label: "Size",
      value: String(size),
      choices: sizes.map((choice) => [choice, choice]),
      onChange: (choice) => make(lastShape, Number(choice)),
    },
  ];
}
