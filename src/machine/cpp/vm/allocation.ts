/** `new`, `delete`, `malloc` and `free`. */
import type { Allocator } from "./blocks.ts";
import type { Exceptions } from "./exceptions.ts";
import { NULL_POINTER, isNull, offsetBy, type HostFunction, type Pointer } from "./host.ts";
import type { Services } from "./services.ts";
import { trap, type Deallocator } from "./trap.ts";

/** No computer would grant this, so the request fails as it would there. Less meets our own limit. */
const IMPOSSIBLE = 2n ** 36n;
const ALLOCATION_WORK = 20;

export const RELEASED_BY: Record<Allocator, Deallocator> = {
  new: "delete",
  "new[]": "delete[]",
  malloc: "free",
};

export function allocationFunctions(
  { heap, memory, stack, host, program }: Services,
  exceptions: Exceptions,
): Record<string, HostFunction> {
  const { blocks } = memory;
  const hasOwnOperator = program.link.hasOwnOperatorDelete;

  function allocate(by: Allocator, size: bigint): Pointer {
    if (BigInt.asUintN(64, size) >= IMPOSSIBLE) return NULL_POINTER;
    host.charge(ALLOCATION_WORK);
    const isOwn = stack.siteOf(stack.top)?.isInlined === false;
    return heap.allocate(Number(size), { kind: "heap", by, site: stack.ownSite(), isOwn });
  }

  function allocateOrThrow(by: Allocator, size: bigint): Pointer | void {
    // Clang asks for this size when the length is negative, or its bytes cannot be counted.
    if (by === "new[]" && size === -1n) return exceptions.throwStandard("bad_array_new_length");
    const pointer = allocate(by, size);
    return isNull(pointer) ? exceptions.throwStandard("bad_alloc") : pointer;
  }

  function check(pointer: Pointer, by: Deallocator, isAtStart: boolean, size?: number): void {
    const { block, address } = pointer;
    const origin = blocks.originOf(block);
    const isRight =
      blocks.isAlive(block) &&
      origin?.kind === "heap" &&
      RELEASED_BY[origin.by] === by &&
      (!isAtStart || address === blocks.startOf(block)) &&
      (size === undefined || size === blocks.sizeOf(block));
    if (!isRight) trap({ is: "delete", pointer, by, size });
  }

  function release(by: Deallocator, pointer: Pointer, size?: bigint): void {
    if (isNull(pointer)) return;
    check(pointer, by, true, size === undefined ? undefined : Number(size));
    const origin = blocks.originOf(pointer.block);
    if (origin?.kind === "heap") origin.freedAt = stack.ownSite();
    heap.free(pointer.block);
  }

  const functions: Record<string, HostFunction> = {
    malloc: (size: bigint) => allocate("malloc", size),
    calloc(count: bigint, size: bigint) {
      const pointer = allocate("malloc", count * size);
      if (!isNull(pointer)) host.memory.fill(pointer, 0, Number(count * size));
      return pointer;
    },
    realloc(old: Pointer, size: bigint) {
      if (!isNull(old)) check(old, "free", true);
      const pointer = allocate("malloc", size);
      if (isNull(old) || isNull(pointer)) return pointer;
      host.memory.copy(pointer, old, Math.min(Number(size), blocks.sizeOf(old.block)));
      release("free", old);
      return pointer;
    },
    strdup(text: Pointer) {
      const bytes = `${host.memory.readString(text)}\0`;
      const copy = allocate("malloc", BigInt(bytes.length));
      host.memory.write(copy, bytes);
      return copy;
    },
    free: (pointer: Pointer) => release("free", pointer),
    // A pointer to a base class need not be at the start, if the destructor is virtual.
    "stepbook.checkDelete"(pointer: Pointer, cookie: number, isArray: number) {
      if (isNull(pointer) || hasOwnOperator) return;
      check(offsetBy(pointer, -cookie), isArray ? "delete[]" : "delete", cookie > 0);
    },
  };
  for (const [made, freed, by] of [
    ["_Znwm", "_ZdlPv", "new"],
    ["_Znam", "_ZdaPv", "new[]"],
  ] as const) {
    for (const aligned of ["", "St11align_val_t"]) {
      functions[made + aligned] = (size: bigint) => allocateOrThrow(by, size);
      functions[`${made}${aligned}RKSt9nothrow_t`] = (size: bigint) => allocate(by, size);
      functions[freed + aligned] = functions[`${freed}${aligned}RKSt9nothrow_t`] = (
        pointer: Pointer,
      ) => release(RELEASED_BY[by], pointer);
      functions[`${freed}m${aligned}`] = (pointer: Pointer, size: bigint) =>
        release(RELEASED_BY[by], pointer, size);
    }
  }
  return functions;
}
