import type { Role } from "../trace/signature.ts";

/** The argument for a role, and how a program would write it if its list were called `name`. */
export const ROLES: Record<Role, { value(list: number[]): unknown; text(name: string): string }> = {
  list: { value: (list) => list, text: (name) => name },
  zero: { value: () => 0, text: () => "0" },
  "last-index": { value: (list) => list.length - 1, text: (name) => `${name}.length - 1` },
  length: { value: (list) => list.length, text: (name) => `${name}.length` },
  smallest: { value: (list) => Math.min(0, ...list), text: (name) => `Math.min(0, ...${name})` },
  largest: { value: (list) => Math.max(0, ...list), text: (name) => `Math.max(0, ...${name})` },
  copy: { value: (list) => [...list], text: (name) => `[...${name}]` },
  empty: { value: () => [], text: () => "[]" },
  true: { value: () => true, text: () => "true" },
  false: { value: () => false, text: () => "false" },
};
