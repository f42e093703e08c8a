/**
 * Stops the quick build of QuickJS well before any browser's own stack would give out, and so at the
 * same call on every machine. It goes by QuickJS's second stack, in memory, which keeps pace with it.
 */
import { I32, Kind, NO_VALUE, Op, Reader, STACK_POINTER, joined, type Binary } from "./binary.ts";

/** Room for some 200 calls. */
const BYTES = 48_000;

export function addStackGuard(binary: Binary): void {
  const floor = binary.addGlobal(I32, [Op.I32Const, 0]);
  binary.export("floor", Kind.Global, floor);
  binary.export("stackPointer", Kind.Global, STACK_POINTER);
  const at = binary.interpreter - binary.firstFunction;
  const body = binary.bodies[at];
  const reader = new Reader(body);
  reader.locals();
  binary.bodies[at] = joined([
    body.subarray(0, reader.at),
    [Op.GlobalGet, STACK_POINTER, Op.GlobalGet, floor, Op.I32Less],
    [Op.If, NO_VALUE, Op.Unreachable, Op.End],
    body.subarray(reader.at),
  ]);
}

export class StackGuard {
  private readonly pointer: { value: number };
  private readonly top: number;

  constructor(exports: WebAssembly.Exports) {
    this.pointer = exports.stackPointer as WebAssembly.Global;
    this.top = this.pointer.value;
    (exports.floor as WebAssembly.Global).value = this.top - BYTES;
  }

  /** Whether a trap has left the stack past the guard. */
  get isTripped(): boolean {
    return this.pointer.value < this.top - BYTES;
  }

  reset(): void {
    this.pointer.value = this.top;
  }
}
