/** One run of a program: its memory, its stack, its runtime and its limits. */
import { limitsOf, type Limits } from "../../limits.ts";
import type { RunRequest } from "../../request.ts";
import type { Operand } from "../ir/syntax.ts";
import { PTR, VOID, integer, type IrType } from "../ir/types.ts";
import { allocationFunctions } from "./allocation.ts";
import { assignmentAfter } from "./assignments.ts";
import { charArraysAt } from "./char-arrays.ts";
import { WIDTH, type Call, type Code, type Frame, type Routine, type Site } from "./code.ts";
import { Console } from "./console.ts";
import { Exceptions } from "./exceptions.ts";
import { loadGlobals } from "./globals.ts";
import { Heap } from "./heap.ts";
import { CheckedMemory, type ArrayAround } from "./host-memory.ts";
import {
  offsetBy,
  type Host,
  type HostFunction,
  type HostValue,
  type Library,
  type Pointer,
} from "./host.ts";
import { interpret, type Machine } from "./interpreter.ts";
import type { Memory } from "./memory.ts";
import type { Program } from "./program.ts";
import { REGISTER, UNSET, locate, type Registers } from "./registers.ts";
import { Exit, runtimeFunctions, type ExitHandler } from "./runtime.ts";
import type { Services } from "./services.ts";
import { Stack } from "./stack.ts";
import { trap } from "./trap.ts";

/** Instructions between looks at the clock. */
const SLICE = 100_000;
/** No loop has shorter steps, so a run within this much work a step would fit when recorded. */
const LEAST_WORK_A_STEP = 2;
/** A host function takes about as long as this many instructions. */
const HOST_CALL_WORK = 10;
/** Variables that are only ever pointed at, or that rightly start as zero. */
const NEEDS_NO_VALUE = /^(_ZTVN10__cxxabiv1|__dso_handle$)/;

/** The first that fail are the ones that a program goes on to use. */
const MOST_UNREAD = 1000;

export interface Typed {
  type: IrType;
  value: HostValue;
}

export class Process implements Machine, Services {
  readonly program: Program;
  readonly registers: Registers;
  readonly memory: Memory;
  readonly heap: Heap;
  readonly stack: Stack;
  readonly console: Console;
  readonly host: Host;
  readonly exceptions: Exceptions;
  readonly library: Library;
  readonly limits: Limits;
  /** By address: the places that a failed read was to fill. */
  readonly unread = new Map<number, { block: number; site?: Site; cause: string }>();
  fuel = 0;
  /** Whether it ended by calling `exit`. */
  hasExited = false;
  /** Of the latest `call`. */
  isResultUnset = false;
  /** All the fuel that it has been given. */
  private granted = 0;
  private hostCall?: Call;
  private deadline = Infinity;
  private readonly exitHandlers: ExitHandler[] = [];
  private readonly functions: Record<string, HostFunction | undefined>;

  constructor(program: Program, request: RunRequest, openLibrary: (host: Host) => Library) {
    this.program = program;
    this.registers = program.registers;
    this.limits = limitsOf(request.limits);
    if (request.countSteps)
      this.limits.work = Math.min(this.limits.work, LEAST_WORK_A_STEP * this.limits.steps);
    this.memory = loadGlobals(program);
    this.heap = new Heap(this.memory);
    this.stack = new Stack(this.memory, this.registers);
    this.console = new Console(request, this.memory);
    this.host = this.makeHost(request);
    this.exceptions = new Exceptions(this);
    this.library = openLibrary(this.host);
    this.functions = {
      ...this.library.functions,
      ...this.exceptions.functions,
      ...allocationFunctions(this, this.exceptions),
      ...runtimeFunctions(this, this.exitHandlers),
    };
    for (const { definition, pointer } of program.link.globals) {
      if (definition.initial || NEEDS_NO_VALUE.test(definition.name)) continue;
      const value = this.library.variables[definition.name]?.();
      // A variable that nobody provides must not pass for a zero.
      if (value) this.host.memory.store(pointer, "ptr", value);
      else this.memory.blocks.forbid(pointer.block);
    }
  }

  private makeHost(request: RunRequest): Host {
    const charge = (work: number): void => void (this.fuel -= Math.min(work, 2 ** 28));
    const spent = (): number => this.work;
    const types = (): IrType[] => this.hostCall?.types ?? [];
    return {
      request,
      memory: new CheckedMemory(this.memory, this.heap, charge, (pointer) =>
        this.arrayAround(pointer),
      ),
      print: (bytes) => this.console.print(bytes),
      readLine: () => this.console.readLine(),
      charge,
      get work() {
        return spent();
      },
      get argumentTypes() {
        return types().map((type) => (type.kind === "integer" ? `i${type.bits}` : type.kind));
      },
      throwWith: (pointer) => {
        const thrower = this.program.link.calleeAt(pointer);
        if (typeof thrower !== "object") trap({ is: "call", pointer });
        // The interpreter goes on from the row after the top frame's.
        this.stack.push(thrower, this.codeOf(thrower), false).pc = -WIDTH;
      },
      addressOf: (pointer) => this.memory.addressOf(pointer),
      willWriteNonZero: () => {
        const [frame, site] = [this.stack.ownFrame(), this.stack.ownSite()];
        const assignment = site && assignmentAfter(site);
        if (!frame || !assignment) return false;
        return !assignment.value || this.valueOf(frame, assignment.value) !== 0;
      },
      noteUnread: ({ block, address }, cause) => {
        if (this.unread.size < MOST_UNREAD)
          this.unread.set(address, { block, site: this.stack.ownSite(), cause });
      },
      fail: (kind, message) => trap({ is: "said", kind, message }),
      failIndex: (what, container, index, size) =>
        trap({ is: "container-index", what, container, index, size }),
    };
  }

  private arrayAround({ block, address }: Pointer): ReturnType<ArrayAround> {
    const { stack, memory } = this;
    const [frame, site] = [stack.ownFrame(), stack.ownSite()];
    if (!frame || !site) return undefined;
    for (const array of charArraysAt(this.program.link, site)) {
      const first = this.valueOf(frame, array.operand) as Pointer | undefined;
      if (first?.block !== block || address < first.address) continue;
      // An array that is a whole block, or is outside its block, has the block's own checks.
      const isPart =
        memory.canReach(block, first.address, array.length) &&
        array.length < memory.blocks.sizeOf(block);
      if (isPart && address < first.address + array.length) return { array, start: first.address };
    }
    return undefined;
  }

  get work(): number {
    return this.granted - this.fuel;
  }

  refuel(): void {
    const { work, limits } = this;
    if (work > limits.work) trap({ is: "limit", limit: "work" });
    if (performance.now() > this.deadline) trap({ is: "limit", limit: "time" });
    this.memory.observer?.pulse();
    this.fuel = Math.min(SLICE, limits.work - work) | 0;
    this.granted = work + this.fuel;
  }

  codeOf(routine: Routine): Code {
    return this.program.codeOf(routine);
  }

  calleeAt(register: number): Routine | string {
    if (this.registers.ints[register + UNSET]) trap({ is: "unset" });
    const pointer = this.registers.pointer(register);
    return this.program.link.calleeAt(pointer) ?? trap({ is: "call", pointer });
  }

  callHost(name: string, call: Call, result: number): void {
    const { registers, functions } = this;
    const callee = functions[name] ?? functions[name.replace("llvm.", "")];
    if (!callee) trap({ is: "unsupported", name });
    const { base } = this.stack.top;
    const given = call.registers.map((register, index) => {
      if (registers.ints[locate(register, base) + UNSET]) trap({ is: "unset" });
      return registers.read(locate(register, base), call.types[index]);
    });
    this.fuel -= HOST_CALL_WORK;
    this.hostCall = call;
    const value = callee(...(given as never[]));
    if (value !== undefined && call.resultType !== VOID)
      registers.write(result, call.resultType, value);
  }

  /** The value that an operand of a frame's function has now, or nothing if it is unset. */
  valueOf({ code, base }: Frame, operand: Operand): HostValue | undefined {
    const at = locate(code.registerOf(operand), base);
    return this.registers.ints[at + UNSET] ? undefined : this.registers.read(at, operand.type);
  }

  /** Runs a function to its end, on top of any calls that are in progress. */
  call(callee: Routine | string, given: Typed[], resultType: IrType): HostValue {
    if (typeof callee === "string") trap({ is: "unsupported", name: callee });
    const frame = this.stack.push(callee, this.codeOf(callee), true);
    const { base } = frame;
    given.forEach(({ type, value }, index) =>
      this.registers.write(base + REGISTER * index, type, value),
    );
    if (callee.isOwn) this.memory.observer?.entered(frame);
    interpret(this);
    this.isResultUnset = this.registers.ints[base + UNSET] !== 0;
    return this.registers.read(base, resultType);
  }

  callPointer(pointer: Pointer, value: Pointer): Pointer {
    const callee = this.program.link.calleeAt(pointer) ?? trap({ is: "call", pointer });
    return this.call(callee, [{ type: PTR, value }], PTR) as Pointer;
  }

  callMain(): number {
    const { link } = this.program;
    const plain = link.callee(undefined, "main");
    if (typeof plain !== "string") return this.call(plain, [], integer(32)) as number;
    const { memory } = this.host;
    const list = memory.allocateStatic(3 * PTR.size);
    memory.write(offsetBy(list, 2 * PTR.size), "./main");
    memory.store(list, "ptr", offsetBy(list, 2 * PTR.size));
    const given = [
      { type: integer(32), value: 1 },
      { type: PTR, value: list },
    ];
    return this.call(link.callee(undefined, "__main_argc_argv"), given, integer(32)) as number;
  }

  /**
   * Runs `body` between the globals' constructors and their destructors, and gives the exit code. Any
   * other ending is thrown as a `Trap`, with the stack left as it was.
   */
  run(body: () => number, beforeDestructors?: () => void): number {
    this.deadline = performance.now() + this.limits.milliseconds;
    let code = 0;
    const untilExit = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        if (!(error instanceof Exit)) throw error;
        [code, this.hasExited] = [error.code, true];
      }
    };
    untilExit(() => {
      for (const constructor of this.program.link.constructors) this.call(constructor, [], VOID);
      code = body();
    });
    beforeDestructors?.();
    untilExit(() => {
      for (let handler; (handler = this.exitHandlers.pop());) {
        this.callPointer(handler.callee, handler.argument);
      }
    });
    return code & 0xff;
  }
}
