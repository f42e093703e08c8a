/** What a cell's own code needs of its input. */
import type { InputValue } from "../../../trace/input-values.ts";
import { isAscending } from "../rules/parse-input.ts";
import { quote } from "../rules/parse-numbers.ts";
import type { InputRules, Order } from "./input.ts";

const LARGEST_INT = 2 ** 31 - 1;

/** Why the code's type cannot hold this value, to follow "This code". */
export function whyNotHeld(value: InputValue, { takesInts }: InputRules): string | undefined {
  if (!takesInts || typeof value !== "number") return undefined;
  if (!Number.isInteger(value)) return `uses int, which holds only whole numbers, and not ${value}`;
  if (-LARGEST_INT - 1 <= value && value <= LARGEST_INT) return undefined;
  return `uses int, which holds numbers from ${-LARGEST_INT - 1} to ${LARGEST_INT}, and not ${value}`;
}

/** Why the code cannot take these values, to follow "This code". */
export function whyUnfit(values: InputValue[], rules: InputRules): string | undefined {
  const { range, minSize = 0 } = rules;
  if (values.length < minSize) return `needs at least ${minSize} value${minSize > 1 ? "s" : ""}`;
  if (!range) return values.map((value) => whyNotHeld(value, rules)).find(Boolean);
  const [low, high] = range;
  const stray = values.find((value) => !isWithin(value, low, high));
  if (stray === undefined) return undefined;
  return typeof low === "number"
    ? `takes whole numbers from ${low} to ${high}, and not ${stray}`
    : `takes words of ${low.length} letters from ${low} to ${high}, and not ${quote(String(stray))}`;
}

function isWithin(value: InputValue, low: InputValue, high: InputValue): boolean {
  if (typeof value === "number") {
    return Number.isInteger(value) && Number(low) <= value && value <= Number(high);
  }
  const [from, to] = [String(low), String(high)];
  const fits = (letter: string, at: number): boolean => from[at] <= letter && letter <= to[at];
  return value.length === from.length && [...value].every(fits);
}

/** Made-up values, brought within the range if they are not. Their order is kept. */
export function scaledToFit(values: number[], { range }: InputRules): number[] {
  if (!range) return values;
  const [low, high] = range.map(Number);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (low <= least && most <= high) return values;
  const scale = Math.min(1, (high - low + 1) / (most - least + 1));
  return values.map((value) => low + Math.floor((value - least) * scale));
}

interface OrderRule {
  holds: (values: InputValue[]) => boolean;
  arrange: (values: InputValue[]) => InputValue[];
  warning: string;
  remedy: string;
}

const sort = (values: InputValue[]): InputValue[] =>
  values.toSorted((a, b) => (a < b ? -1 : Number(a > b)));

function halves(values: InputValue[]): InputValue[][] {
  const middle = Math.ceil(values.length / 2);
  return [values.slice(0, middle), values.slice(middle)];
}

export const ORDERS: Record<Order, OrderRule> = {
  all: {
    holds: isAscending,
    arrange: sort,
    warning: "This input is not sorted, so the search may miss.",
    remedy: "Sort it",
  },
  halves: {
    holds: (values) => halves(values).every(isAscending),
    arrange: (values) => halves(values).flatMap(sort),
    warning: "A merge needs each half to be sorted already.",
    remedy: "Sort each half",
  },
  heap: {
    holds: (values) => values.every((value, at) => at < 3 || value <= values[(at - 1) >> 1]),
    arrange: (values) => [...values.slice(0, 1), ...sort(values.slice(1)).reverse()],
    warning: "Sifting down needs a heap on each side of the root.",
    remedy: "Make them heaps",
  },
};
