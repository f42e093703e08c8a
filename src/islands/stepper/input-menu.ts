import { makeInput, SHAPES, type Shape } from "../../trace/inputs.ts";
import type { MenuItem } from "../player/Menu.tsx";
import type { CellInput } from "./input.ts";

const SIZES = [5, 8, 12, 20, 50, 100, 200, 500];
const USUAL_SIZE = 8;

/** The menu's items for making up an input: its shape, and its size. */
export function inputMenu(
  input: CellInput,
  lastShape: Shape,
  onChange: (input: CellInput, shape: Shape) => void,
): MenuItem[] {
  const size = input.values.length;
  const make = (shape: Shape, length: number): void => {
    const values = makeInput(shape, length, Math.random);
    const target = values[Math.floor(Math.random() * length)];
    onChange(
      { values, target: input.target === undefined ? undefined : (target ?? input.target) },
      shape,
    );
  };
  const sizes = [...new Set([...SIZES, size])].sort((a, b) => a - b).map(String);
  return [
    {
      label: "New values",
      actions: Object.entries(SHAPES).map(([shape, label]) => ({
        label,
        onSelect: () => make(shape as Shape, size < 2 ? USUAL_SIZE : size),
      })),
    },
    {
      label: "Size",
      value: String(size),
      choices: sizes.map((choice) => [choice, choice]),
      onChange: (choice) => make(lastShape, Number(choice)),
    },
  ];
}
