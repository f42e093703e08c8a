import { host } from "./host.ts";
import type { Block, Ref } from "./types.ts";

export type { Block, Ref };

/** Allocates a block of `length` slots, none of them initialised. In C++: `new T[length]`. */
export function alloc<T>(length: number): Block<T> {
  return host.alloc<T>(length);
}

/** Releases a block that `alloc` gave you. In C++: `delete[] block`. */
export function free<T>(block: Block<T>): void {
  host.free(block);
}

/** Makes one shared cell, read and written as `.value`. */
export function ref<T>(value: T): Ref<T> {
  return host.ref(value);
}

/** Writes the values one after another, with no space or line end. In C++: `cout << a << b`. */
export function print(...values: unknown[]): void {
  host.print(values);
}

/** Shows the prompt, then returns the next line of input. In C++: `getline`. */
export function readLine(prompt?: string): string {
  return host.readLine(prompt);
}

/** Returns a file's text with `\n` line ends, or `undefined` if there is no such file. */
export function readFile(name: string): string | undefined {
  return host.readFile(name);
}

/** Ends the program normally. In C++: `exit(0)`. */
export function exit(): never {
  return host.exit();
}
