/** Throwing and catching, through the functions of the Itanium C++ ABI that Clang calls. */
import { demangleType } from "../debug/demangle.ts";
import { PTR, integer } from "../ir/types.ts";
import type { Frame, LandingPad } from "./code.ts";
import { isNull, offsetBy, type HostFunction, type Pointer } from "./host.ts";
import { mangledInStd, type LANGUAGE_EXCEPTIONS } from "./prelude.ts";
import { REGISTER } from "./registers.ts";
import { Rtti } from "./rtti.ts";
import type { Services } from "./services.ts";
import { trap } from "./trap.ts";

interface Thrown {
  object: Pointer;
  type: number;
  destructor: Pointer;
  /** What the handler that was found for it is given. */
  caught: Pointer;
  handlers: number;
  isInFlight: boolean;
}

/** After the two destructors of `std::exception`. */
const WHAT_OFFSET = 16;

const padOf = ({ code, pc }: Frame): LandingPad | undefined => code.calls[code.rows[pc + 4]].pad;

export class Exceptions {
  private readonly process: Services;
  private readonly rtti: Rtti;
  /** By the block of the object. */
  private readonly thrown = new Map<number, Thrown>();
  /** Those being handled, the innermost last. */
  private readonly handled: Thrown[] = [];

  constructor(process: Services) {
    this.process = process;
    this.rtti = new Rtti(process.program, process.host.memory);
  }

  /** The name of a thrown object's type. */
  typeName(block: number): string {
    return demangleType(this.rtti.mangledName(this.thrown.get(block)?.type ?? 0));
  }

  /** Runs `what()`, so it is only for a run that is ending. */
  private whatOf({ object, type }: Thrown): string | undefined {
    const { memory } = this.process.host;
    const name = this.rtti.mangledName(type);
    if (/^PK?c$/.test(name)) return memory.readString(memory.load(object, "ptr"));
    if (name === "i") return String(memory.load(object, "i32"));
    const part = this.rtti.upcast(object, type, this.rtti.named(mangledInStd("exception")) ?? 0);
    if (!part) return undefined;
    const what = this.rtti.inTable(part, WHAT_OFFSET, "ptr");
    return memory.readString(this.process.callPointer(what, part));
  }

  private giveUp(exception: Thrown): never {
    this.process.memory.observer = undefined;
    trap({
      is: "uncaught",
      type: this.typeName(exception.object.block),
      what: this.whatOf(exception),
    });
  }

  /** The type that matches, as `llvm.eh.typeid.for` numbers it; 1 for `...`, and 0 for none. */
  private match(exception: Thrown, pad: LandingPad | undefined): number {
    const { object, type } = exception;
    for (const wanted of pad?.catches ?? []) {
      const caught = wanted === 0 ? object : this.rtti.caughtAs(object, type, wanted);
      if (!caught) continue;
      exception.caught = caught;
      return wanted || 1;
    }
    return 0;
  }

  /** With no handler nothing is unwound, so the run ends where the exception was thrown. */
  private raise(exception: Thrown): void {
    const { stack, memory } = this.process;
    exception.isInFlight = true;
    memory.observer?.threw(exception.object.block);
    for (let depth = stack.depth; !this.match(exception, padOf(stack.frames[depth])); depth--) {
      if (stack.frames[depth].isEntry) this.giveUp(exception);
    }
    this.unwind(exception);
  }

  private unwind(exception: Thrown): void {
    const { stack, registers } = this.process;
    let pad;
    while (!(pad = padOf(stack.top))) {
      if (stack.top.isEntry) this.giveUp(exception);
      stack.pop("throw");
    }
    const { top } = stack;
    top.pc = pad.pc;
    registers.write(top.base + pad.register, PTR, exception.object);
    registers.write(top.base + pad.register + REGISTER, integer(32), this.match(exception, pad));
  }

  private throw(object: Pointer, type: Pointer, destructor: Pointer): void {
    const exception = {
      object,
      type: type.block,
      destructor,
      caught: object,
      handlers: 0,
      isInFlight: true,
    };
    this.thrown.set(object.block, exception);
    this.raise(exception);
  }

  throwStandard(name: (typeof LANGUAGE_EXCEPTIONS)[number]): void {
    const { host, program } = this.process;
    const object = host.memory.allocateStatic(PTR.size);
    const [table, type] = ["_ZTV", "_ZTI"].map((kind) =>
      program.link.addressOf(undefined, kind + mangledInStd(name)),
    );
    host.memory.store(object, "ptr", offsetBy(table, 2 * PTR.size));
    this.throw(object, type, { block: 0, address: 0 });
  }

  private known({ block }: Pointer): Thrown {
    return this.thrown.get(block) ?? trap({ is: "unsupported", name: "exception_ptr" });
  }

  private endCatch(): void {
    const exception = this.handled.pop();
    if (!exception || --exception.handlers > 0 || exception.isInFlight) return;
    const { object, destructor } = exception;
    if (!isNull(destructor)) this.process.callPointer(destructor, object);
    this.thrown.delete(object.block);
    this.process.heap.free(object.block);
  }

  private terminate(): never {
    const exception = this.handled.at(-1);
    if (exception) this.giveUp(exception);
    const message =
      "The program called `terminate`, or used `throw;` with no exception to throw again.";
    trap({ is: "said", kind: "exception", message });
  }

  readonly functions: Record<string, HostFunction> = {
    __cxa_allocate_exception: (size: bigint) =>
      this.process.heap.allocate(Number(size), { kind: "runtime" }),
    __cxa_free_exception: ({ block }: Pointer) => this.process.heap.free(block),
    __cxa_throw: (object: Pointer, type: Pointer, destructor: Pointer) =>
      this.throw(object, type, destructor),
    __cxa_rethrow: () => this.raise(this.handled.at(-1) ?? this.terminate()),
    "stepbook.resume": (object: Pointer) => this.unwind(this.known(object)),
    __cxa_get_exception_ptr: (object: Pointer) => this.known(object).caught,
    __cxa_begin_catch: (object: Pointer) => {
      const exception = this.known(object);
      exception.handlers++;
      exception.isInFlight = false;
      this.handled.push(exception);
      return exception.caught;
    },
    __cxa_end_catch: () => this.endCatch(),
    "llvm.eh.typeid.for": ({ block }: Pointer) => block,
    _ZSt9terminatev: () => this.terminate(),
    _ZSt19uncaught_exceptionsv: () =>
      [...this.thrown.values()].filter(({ isInFlight }) => isInFlight).length,
    __cxa_bad_cast: () => this.throwStandard("bad_cast"),
    __cxa_bad_typeid: () => this.throwStandard("bad_typeid"),
    __dynamic_cast: (object: Pointer, _from: Pointer, to: Pointer) =>
      this.rtti.dynamicCast(object, to.block),
  };
}
