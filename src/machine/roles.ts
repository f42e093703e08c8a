import type { Role } from "../trace/signature.ts";

/** The argument for a role, and how a program would write it if its list were called `name`. */
export const ROLES: Record<Role, { value(list: number[]): unknown; text(name: string): string }> = {
  list: { value: (list) => list, text: (name) => name },
  zero: { value: () => 0, text: () => "0" },
  "last-index": { value: (list) => list.length - 1, text: (name) => `${name}.length - 1` },
  length: { value: (list) => list.length, text: (name) => `${name}.length` },
  end: { value: () => undefined, text: (name) => `${name} + n` },
  smallest: { value: (list) => Math.min(0, ...list), text: (name) => `Math.min(0, ...${name})` },
  largest: { value: (list) => Math.max(0, ...list), text: (name) => `Math.max(0, ...${name})` },
  copy: { value: (list) => [...list], text: (name) => `[...${name}]` },
  empty: { value: () => [], text: () => "[]" },
  true: { value: () => true, text: () => "true" },
  false: { value: () => false, text: () => "false" },
};

const START = /^(l|lo|low|lower|lb|left|lft|s|start|beg|begin|first|from|p|front)$/;
const END = /^(r|h|hi|high|upper|ub|right|rgt|e|end|last|to|finish|back|top)$/;
const EXCLUSIVE_END = /^(stop|limit|until|past)|excl/;
const SIZE = /^(n|sz|cnt|num(?!(s|bers?)?$).*|total|amount|.*(size|len|length|count))$/;

/** The first pattern that fits a name decides. An end may or may not be part of the range. */
const BY_NAME: [RegExp, Role[]][] = [
  [START, ["zero"]],
  [END, ["last-index", "length"]],
  [EXCLUSIVE_END, ["length", "last-index"]],
  [SIZE, ["length"]],
  [/^min/, ["smallest", "zero"]],
  [/^max/, ["largest", "last-index", "length"]],
  [/^(temp|tmp|aux|buf|scratch)/, ["copy", "empty"]],
  [/^(is)?(asc|increasing)/, ["true"]],
  [/^(is)?(desc|decreasing|reverse)/, ["false"]],
];

export function rolesByName(name: string): Role[] | undefined {
  const stem = name.replace(/_|(?<=.)(idx|index|ind|pos|position|bound)$/gi, "").toLowerCase();
  return BY_NAME.find(([pattern]) => pattern.test(stem))?.[1];
}
