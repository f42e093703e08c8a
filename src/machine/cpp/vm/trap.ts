import type { ProblemKind } from "../../../trace/outcome.ts";
import type { Limit } from "../../limits.ts";
import type { Expression } from "../debug/expression-tree.ts";
import type { Pointer } from "./host.ts";

export type Deallocator = "delete" | "delete[]" | "free";

/** Why a run cannot go on. `faults/` puts these into words, from the stack as it then stands. */
export type Reason =
  | { is: "access"; pointer: Pointer; length: number; isWrite: boolean }
  /** In a `vector`'s block, but past its size. */
  | { is: "spare"; pointer: Pointer; isWrite: boolean }
  /** A C string that leaves its array, but not its block. A write `needs` that many characters. */
  | { is: "c-string"; array: { place: Expression; length: number }; needs?: number }
  /** The value came from `Memory.lastUnset`. */
  | { is: "unset" }
  | { is: "index"; index: bigint; length: number }
  | { is: "container-index"; what: string; container: Pointer; index: bigint; size: bigint }
  | { is: "overflow" | "shift"; operator: string; left: bigint; right: bigint; bits: number }
  | { is: "division"; operator: string; left: bigint }
  | { is: "conversion"; value: number; bits: number; isSigned: boolean }
  | { is: "undefined-constant" }
  | { is: "unreachable" }
  /** `size` is what the deleting code believes the block's size to be. */
  | { is: "delete"; pointer: Pointer; by: Deallocator; size?: number }
  | { is: "call"; pointer: Pointer }
  | { is: "uncaught"; type: string; what?: string }
  /** A symbol, or a piece of IR. */
  | { is: "unsupported"; name: string }
  | { is: "said"; kind: ProblemKind; message: string }
  /** Variables that need more room than the stack has. */
  | { is: "stack"; size: number }
  | { is: "limit"; limit: Limit }
  | { is: "waiting" };

/** Thrown out of the interpreter. The program cannot catch it. */
export class Trap {
  readonly reason: Reason;

  constructor(reason: Reason) {
    this.reason = reason;
  }
}

export function trap(reason: Reason): never {
  throw new Trap(reason);
}
