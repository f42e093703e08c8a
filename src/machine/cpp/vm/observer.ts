/** How a recorder watches a run. It sees the program's own code, and what the library does to blocks. */
import type { FunctionBody, Instruction } from "../ir/syntax.ts";
import type { Frame, Routine } from "./code.ts";

/** Numbers of the recorder's choice. A terminator has no "after", and a call that throws skips it. */
export interface Probes {
  before: Map<Instruction, number>;
  after: Map<Instruction, number>;
}

/** Asked for each function, whenever it is decoded or inlined. Runs share the answer. */
export type Instrumenter = (routine: Routine, body: FunctionBody) => Probes | undefined;

/** Any method may throw a `Trap` to end the run. None may change the program's memory. */
export interface Observer {
  probe(probe: number, frame: Frame): void;
  /** Of the program's own functions. The arguments are in its registers, and no local has begun. */
  entered(frame: Frame): void;
  /** Its locals are still alive. */
  left(frame: Frame, how: "return" | "throw"): void;
  /** Of the heap, and of the program's own locals. The globals exist from the start. */
  began(block: number): void;
  /** It can still be read. */
  ending(block: number): void;
  /** After any write to a block that `Blocks.watch` was given. */
  wrote(block: number, address: number, length: number): void;
  printed(text: string): void;
  /** The next line of the request's input. */
  typed(text: string): void;
  /** The block of the thrown object, for `Exceptions.typeName`. */
  threw(exception: number): void;
  /** Called every few milliseconds. */
  pulse(): void;
}
