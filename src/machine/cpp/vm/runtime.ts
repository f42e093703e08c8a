/** The rest of what compiled code expects of the language's runtime. */
import { PTR, roundUp } from "../ir/types.ts";
import { LIBRARY_STACK } from "./blocks.ts";
import { offsetBy, type HostFunction, type Pointer } from "./host.ts";
import { locate, REGISTER } from "./registers.ts";
import type { Services } from "./services.ts";
import { trap } from "./trap.ts";

export interface ExitHandler {
  callee: Pointer;
  argument: Pointer;
}

/** Thrown out of the interpreter by `exit`. No destructor of a local variable runs. */
export class Exit {
  readonly code: number;

  constructor(code: number) {
    this.code = code;
  }
}

function exit(code: number): never {
  throw new Exit(code);
}

export function runtimeFunctions(
  { stack, host, memory, registers }: Services,
  exitHandlers: ExitHandler[],
): Record<string, HostFunction> {
  const copy = (to: Pointer, from: Pointer, length: bigint): void =>
    host.memory.copy(to, from, Number(length));

  /** WebAssembly's convention: the extra arguments lie side by side, each at its own alignment. */
  function startVariadic(list: Pointer): void {
    const { routine } = stack.top;
    const { code, pc, base } = stack.frames[stack.depth - 1];
    const call = code.calls[code.rows[pc + 4]];
    const named = routine.module.body(routine.definition).parameters.length;
    const buffer = host.memory.allocateStatic(16 * call.types.length);
    // Just past the frame's registers, which is free to hold an address.
    const place = stack.top.base + stack.top.code.registerSpace + REGISTER;
    let offset = 0;
    for (let index = named; index < call.types.length; index++) {
      const { size, align } = call.types[index];
      offset = roundUp(offset, Math.max(align, 4));
      registers.write(place, PTR, offsetBy(buffer, offset));
      memory.store(registers.ints, place, locate(call.registers[index], base), size);
      offset += size;
    }
    host.memory.store(list, "ptr", buffer);
  }

  return {
    "llvm.memcpy": copy,
    "llvm.memmove": copy,
    "llvm.memset": (to: Pointer, byte: number, length: bigint) =>
      host.memory.fill(to, byte, Number(length)),
    "llvm.trap": () => trap({ is: "unreachable" }),
    "llvm.stacksave": () => ({ block: LIBRARY_STACK, address: stack.top.floor }),
    "llvm.stackrestore": ({ address }: Pointer) => stack.restore(address),
    "llvm.va_start": startVariadic,
    "llvm.va_copy": (to: Pointer, from: Pointer) => host.memory.copy(to, from, PTR.size),
    "stepbook.alloca"(count: bigint, index: number) {
      const local = stack.top.code.locals[index];
      // Clang widens the length as if it were unsigned.
      const length = count < 2n ** 32n ? BigInt.asIntN(32, count) : count;
      if (length < 0n) {
        const name = local.variable ? `\`${local.variable.name}\`` : "An array";
        host.fail(
          "out-of-bounds",
          `${name} is given the length ${length}, and no array can have a negative length.`,
        );
      }
      host.charge(Number(length) >> 2);
      return stack.allocate(Number(length) * local.size, local);
    },
    __cxa_atexit: (callee: Pointer, argument: Pointer) => (
      exitHandlers.push({ callee, argument }),
      0
    ),
    atexit: (callee: Pointer) => (exitHandlers.push({ callee, argument: callee }), 0),
    exit,
    _Exit: (code: number) => ((exitHandlers.length = 0), exit(code)),
    __cxa_pure_virtual: () =>
      host.fail(
        "exception",
        "A pure virtual function was called. While a constructor or a destructor runs, the object is only of that class, so the version in a derived class cannot be reached.",
      ),
  };
}
