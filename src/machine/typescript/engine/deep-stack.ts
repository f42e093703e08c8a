/**
 * Lets calls nest far deeper than a browser's own stack allows, which is some 400 to 800 of them.
 *
 * The Asyncify build of QuickJS can unwind the native stack into memory, and rewind it from there.
 * Whenever `FULL` calls of the interpreter are on it, it is unwound. The outer half is put aside, and
 * only the inner half is rewound. Once that has returned, the outer half is rewound to take the result.
 * The program can tell nothing of this.
 *
 * https://github.com/WebAssembly/binaryen/blob/main/src/passes/Asyncify.cpp
 */
import {
  I32,
  I64,
  Kind,
  NO_VALUE,
  Op,
  STACK_POINTER,
  Section,
  unsigned,
  type Binary,
} from "./binary.ts";

/** Below 64, so that each is one byte of code. */
const FULL = 60;
const HALF = FULL / 2;

/** For the variables of the calls, which QuickJS keeps on a second stack, in its memory. */
export const STACK_BYTES = 24 * 2 ** 20;
/** Unwound frames go in the 5 MB where that stack was. */
const UNWOUND_BYTES = 4.5 * 2 ** 20;

const State = { Normal: 0, Unwinding: 1, Rewinding: 2 } as const;
/** The build's own globals. `unwound` points to the address at which the unwound frames end. */
const GIVEN = { stackPointer: STACK_POINTER, state: 1, unwound: 2 };
/** `middle` is where the inner half of the frames ends, and the outer half begins. */
const ADDED = { depth: I32, middle: I32, hasResult: I32, result: I64 };
type Name = keyof typeof GIVEN | keyof typeof ADDED;

/** The interpreter's parameters. Their values do not matter to a call that rewinds. */
const ARGUMENTS = [0, 0n, 0n, 0n, 0, 0, 0];

/** Puts a function that keeps count of the depth in the interpreter's place. */
export function addDeepStack(binary: Binary): void {
  const indexes: Record<string, number> = { ...GIVEN };
  for (const [name, type] of Object.entries(ADDED)) {
    indexes[name] = binary.addGlobal(type, [type === I64 ? Op.I64Const : Op.I32Const, 0]);
  }
  for (const [name, index] of Object.entries(indexes)) binary.export(name, Kind.Global, index);
  binary.export("interpreter", Kind.Function, binary.interpreter);

  const get = (name: Name): number[] => [Op.GlobalGet, indexes[name]];
  const set = (name: Name, ...value: number[]): number[] => [...value, Op.GlobalSet, indexes[name]];
  const is = (name: Name, value: number): number[] => [
    ...get(name),
    Op.I32Const,
    value,
    Op.I32Equal,
  ];
  const when = (test: number[], ...then: number[][]): number[] =>
    [test, [Op.If, NO_VALUE], ...then, [Op.End]].flat();
  const become = (state: number): number[] => set("state", Op.I32Const, state);
  const count = (op: number): number[] => set("depth", ...get("depth"), Op.I32Const, 1, op);

  const at = binary.interpreter - binary.firstFunction;
  const type = binary.list(Section.Function, (entry) => entry.unsigned())[at];
  const moved = binary.firstFunction + binary.bodies.length;
  const counter = [
    when(is("depth", FULL), become(State.Unwinding), [Op.I64Const, 0, Op.Return]),
    when(
      [...is("depth", HALF), ...is("state", State.Rewinding), Op.I32And],
      become(State.Normal),
      when(get("hasResult"), get("result"), [Op.Return]),
    ),
    count(Op.I32Add),
    ...ARGUMENTS.map((_, index) => [Op.LocalGet, index]),
    [Op.Call, ...unsigned(moved)],
    count(Op.I32Subtract),
    when(is("depth", HALF), set("middle", ...get("unwound"), Op.I32Load, 2, 0)),
  ];
  binary.addFunction(type, counter.flat());
  const { bodies } = binary;
  [bodies[at], bodies[bodies.length - 1]] = [bodies[bodies.length - 1], bodies[at]];
}

type Entry = (...args: unknown[]) => unknown;

export class DeepStack {
  /** The instance's exports, whose functions return only once the call has really ended. */
  readonly exports: WebAssembly.Exports;
  private readonly globals: Record<Name, { value: number }>;
  private readonly memory: WebAssembly.Memory;
  private readonly interpreter: Entry;
  private isEntered = false;

  constructor(exports: WebAssembly.Exports, memory: WebAssembly.Memory) {
    this.globals = exports as DeepStack["globals"];
    this.memory = memory;
    this.interpreter = exports.interpreter as Entry;
    this.globals.unwound.value = this.globals.stackPointer.value - UNWOUND_BYTES;
    this.exports = { ...exports };
    for (const [name, entry] of Object.entries(exports)) {
      if (typeof entry === "function")
        this.exports[name] = (...args: unknown[]) => this.enter(() => (entry as Entry)(...args));
    }
  }

  /** Takes the `STACK_BYTES` from this address on for QuickJS's second stack. */
  moveTo(address: number): void {
    this.globals.stackPointer.value = (address + STACK_BYTES) & ~15;
  }

  private enter(call: () => unknown): unknown {
    const { depth, state } = this.globals;
    const [outerDepth, wasEntered] = [depth.value, this.isEntered];
    // The host's own frames cannot be unwound, so a call from a callback starts past the mark.
    depth.value = wasEntered ? FULL + 1 : 0;
    this.isEntered = true;
    try {
      return wasEntered ? call() : this.complete(call);
    } finally {
      [depth.value, state.value, this.isEntered] = [outerDepth, State.Normal, wasEntered];
    }
  }

  private complete(outermost: () => unknown): unknown {
    const { state, middle, hasResult, result } = this.globals;
    const putAside: Uint8Array[] = [];
    const start = this.globals.unwound.value + 8;
    // Views are made afresh, as the memory may have grown.
    const bytes = (): Uint8Array => new Uint8Array(this.memory.buffer);
    const end = (): Uint32Array => new Uint32Array(this.memory.buffer, start - 8, 1);

    end()[0] = start;
    for (let returned = outermost(); ;) {
      const isUnwound = state.value === State.Unwinding;
      if (isUnwound) {
        putAside.push(bytes().slice(middle.value, end()[0]));
        end()[0] = middle.value;
      } else {
        const outer = putAside.pop();
        if (!outer) return returned;
        bytes().set(outer, start);
        end()[0] = start + outer.length;
        result.value = returned as number;
      }
      hasResult.value = isUnwound ? 0 : 1;
      state.value = State.Rewinding;
      returned = putAside.length > 0 ? this.interpreter(...ARGUMENTS) : outermost();
    }
  }
}
