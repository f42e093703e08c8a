import { DEPTH } from "../../limits.ts";
import { roundUp } from "../ir/types.ts";
import { WIDTH, type Code, type Frame, type Local, type Routine, type Site } from "./code.ts";
import type { Pointer } from "./host.ts";
import { Byte, type Memory } from "./memory.ts";
import { CONSTANT_SPACE, type Registers } from "./registers.ts";
import { trap } from "./trap.ts";

/** `main`, and a few calls around a recursion of `DEPTH`, are not held against it. */
const MOST_OWN_FRAMES = DEPTH + 16;
const MOST_FRAMES = 20 * DEPTH;
/** A return address and a saved frame pointer. */
const FRAME_OVERHEAD = 16;

export class Stack {
  readonly frames: Frame[] = [];
  /** The index of the top frame. */
  depth = -1;
  /** How many of the frames are the program's own. */
  ownDepth = 0;
  /** Told of each local as it ends, while it can still be read. */
  onEnding?: (block: number, local: Local) => void;
  private readonly variableArrays: Pointer[] = [];
  private readonly memory: Memory;
  private readonly registers: Registers;

  constructor(memory: Memory, registers: Registers) {
    this.memory = memory;
    this.registers = registers;
  }

  get top(): Frame {
    return this.frames[this.depth];
  }

  /** The caller copies the arguments in, and then tells the observer. */
  push(routine: Routine, code: Code, isEntry: boolean): Frame {
    const caller = this.depth >= 0 ? this.top : undefined;
    const base = caller ? caller.base + caller.code.registerSpace : CONSTANT_SPACE;
    const address = (caller?.floor ?? this.memory.heapStart) - code.frameSize - FRAME_OVERHEAD;
    if (this.depth >= MOST_FRAMES) trap({ is: "limit", limit: "stack" });
    if (address < this.memory.stackStart) trap({ is: "stack", size: code.frameSize });
    if (address < this.memory.stackLow) this.memory.stackLow = address;
    // With room for a variadic call's extra arguments.
    const needed = base + code.registerSpace + 1024;
    if (needed > this.registers.ints.length) this.registers.grow(needed);
    if (routine.isOwn && ++this.ownDepth > MOST_OWN_FRAMES) trap({ is: "limit", limit: "depth" });
    for (const { register } of code.locals) this.registers.ints[base + register + 1] = 0;

    const frame = (this.frames[++this.depth] ??= {
      routine,
      code,
      pc: 0,
      base,
      address,
      floor: address,
      isEntry,
    });
    frame.routine = routine;
    frame.code = code;
    frame.pc = 0;
    frame.base = base;
    frame.address = frame.floor = address;
    frame.isEntry = isEntry;
    return frame;
  }

  pop(how: "return" | "throw"): void {
    const frame = this.top;
    if (frame.routine.isOwn) {
      this.memory.observer?.left(frame, how);
      for (const local of frame.code.locals) this.end(local);
      this.ownDepth--;
    }
    if (frame.floor !== frame.address) this.restore(frame.address);
    this.depth--;
  }

  private beginAt(address: number, size: number, local: Local): number {
    const { blocks, shadow } = this.memory;
    for (let at = address; at < address + size; at++) shadow[at] = Byte.Unset;
    return blocks.begin(address, address + size, local);
  }

  begin(local: Local): void {
    this.end(local);
    const { base, address } = this.top;
    const { ints } = this.registers;
    const block = this.beginAt(address + local.offset, local.size, local);
    ints[base + local.register] = address + local.offset;
    ints[base + local.register + 1] = block;
    ints[base + local.register + 2] = 0;
    this.memory.observer?.began(block);
  }

  end(local: Local): void {
    const block = this.registers.ints[this.top.base + local.register + 1];
    if (this.onEnding && this.memory.blocks.isAlive(block)) this.onEnding(block, local);
    this.endBlock(block);
  }

  private endBlock(block: number): void {
    if (!this.memory.blocks.isAlive(block)) return;
    this.memory.observer?.ending(block);
    this.memory.blocks.end(block);
  }

  /** For `int a[n]`. */
  allocate(size: number, local: Local): Pointer {
    const address = this.top.floor - roundUp(size, 16);
    if (address < this.memory.stackStart) trap({ is: "stack", size });
    if (address < this.memory.stackLow) this.memory.stackLow = address;
    const pointer = { block: this.beginAt(address, size, local), address };
    this.top.floor = address;
    this.variableArrays.push(pointer);
    this.memory.observer?.began(pointer.block);
    return pointer;
  }

  /** Ends the arrays of variable length that were made since `floor` was the top frame's. */
  restore(floor: number): void {
    const arrays = this.variableArrays;
    while (arrays.length > 0 && arrays[arrays.length - 1].address < floor) {
      this.endBlock(arrays[arrays.length - 1].block);
      arrays.pop();
    }
    this.top.floor = floor;
  }

  siteOf({ code, pc }: Frame): Site | undefined {
    return code.sites[pc / WIDTH];
  }

  /** The innermost frame that is on a line which the student wrote. */
  ownFrame(): Frame | undefined {
    for (let depth = this.depth; depth >= 0; depth--) {
      const frame = this.frames[depth];
      const line = this.siteOf(frame)?.location?.line;
      if (line === undefined) continue;
      const { isImplicit, position } = frame.routine.info ?? {};
      // A function that the compiler wrote stands on its class's line, but for its initialisers.
      if (!isImplicit || position?.line !== line || depth === 0) return frame;
    }
    return undefined;
  }

  ownSite(): Site | undefined {
    const frame = this.ownFrame();
    return frame && this.siteOf(frame);
  }
}
