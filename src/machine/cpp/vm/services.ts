import type { Heap } from "./heap.ts";
import type { Host, Pointer } from "./host.ts";
import type { Memory } from "./memory.ts";
import type { Program } from "./program.ts";
import type { Registers } from "./registers.ts";
import type { Stack } from "./stack.ts";

/** What the language's own runtime needs of a process. The library gets only its `host`. */
export interface Services {
  readonly program: Program;
  readonly memory: Memory;
  readonly heap: Heap;
  readonly stack: Stack;
  readonly registers: Registers;
  readonly host: Host;
  /** Calls a function of the program that takes a pointer, and may return one. */
  callPointer(callee: Pointer, argument: Pointer): Pointer;
}
