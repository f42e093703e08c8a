import type { IrModule } from "../ir/module.ts";
import type { Operand } from "../ir/syntax.ts";
import { memberOf } from "../ir/types.ts";
import { Flag } from "./blocks.ts";
import { Byte, Memory } from "./memory.ts";
import type { Program } from "./program.ts";
import { CONSTANT_SPACE } from "./registers.ts";

/** A fresh memory, with the blocks and the first values that every run starts with. */
export function loadGlobals(program: Program): Memory {
  const { globals, globalsEnd } = program.link;
  const memory = new Memory(globalsEnd);
  const { blocks, bytes, data } = memory;

  function write(module: IrModule, value: Operand, address: number): void {
    if (value.kind === "aggregate") {
      value.members.forEach((member, index) => {
        write(module, member, address + memberOf(value.type, index).offset);
      });
    } else if (value.kind === "bytes") {
      for (let at = 0; at < value.bytes.length; at++)
        bytes[address + at] = value.bytes.charCodeAt(at);
    } else if (value.kind !== "zero") {
      // No frame is using the first of the frames' registers yet.
      program.writeConstant(CONSTANT_SPACE, module, value);
      const { ints } = program.registers;
      bytes.set(
        new Uint8Array(ints.buffer, 4 * CONSTANT_SPACE, Math.min(value.type.size, 8)),
        address,
      );
      if (value.type.size > 8) data.setInt32(address + 8, ints[CONSTANT_SPACE + 3], true);
    }
  }

  // `FUNCTIONS`, and `LIBRARY_STACK`.
  blocks.begin(0, 0);
  blocks.begin(memory.stackStart, memory.heapStart);
  memory.shadow.fill(Byte.Set, 0, globalsEnd);
  globals.forEach(({ module, definition, pointer: { address }, size }, index) => {
    const { initial, isConstant } = definition;
    const flags = isConstant && initial ? Flag.ReadOnly : 0;
    blocks.begin(address, address + size, { kind: "global", index }, flags);
    if (initial) write(module, initial, address);
  });
  return memory;
}
