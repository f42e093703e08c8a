/** The loop that runs decoded code. What is rare or long is done elsewhere, to keep this quick. */
import { Flag, INDEX_MASK, LIBRARY_STACK, ROW_BITS } from "./blocks.ts";
import { Op, Order, WIDTH, type Call, type Code, type Routine } from "./code.ts";
import { ALL_SET, Byte, type Memory } from "./memory.ts";
import { UNSET, type Registers } from "./registers.ts";
import type { Stack } from "./stack.ts";
import { Trap, trap } from "./trap.ts";

export interface Machine {
  readonly memory: Memory;
  readonly registers: Registers;
  readonly stack: Stack;
  /** Goes down by one for each row. Once it is negative, `refuel` checks the limits. */
  fuel: number;
  refuel(): void;
  codeOf(routine: Routine): Code;
  calleeAt(register: number): Routine | string;
  /** An exception may leave another frame on top. */
  callHost(name: string, call: Call, result: number): void;
}

const SIGN = 1 << 31;
const unset = (): Trap => new Trap({ is: "unset" });

function overflow(
  registers: Registers,
  operator: string,
  a: number,
  b: number,
  bits: number,
): never {
  const [left, right] = [registers.integer(a, bits), registers.integer(b, bits)];
  trap({ is: "overflow", operator, left, right, bits });
}

/** Runs until the frame that is now on top returns. Its result is left in its first register. */
export function interpret(machine: Machine): void {
  const { memory, registers, stack } = machine;
  const { observer } = memory;
  let pc = 0;
  // Each turn takes up the top frame afresh. Anything that can move or grow an array ends the turn.
  frames: for (;;) {
    const frame = stack.top;
    const { code, base } = frame;
    const { rows } = code;
    const { ints: R } = registers;
    const { data, states } = memory;
    let blocks = memory.blocks.rows;
    for (;;) {
      frame.pc = pc;
      const op = rows[pc];
      const d = rows[pc + 1] + base;
      const a = rows[pc + 2] < 0 ? ~rows[pc + 2] : rows[pc + 2] + base;
      const b = rows[pc + 3] < 0 ? ~rows[pc + 3] : rows[pc + 3] + base;
      const c = rows[pc + 4];
      pc += WIDTH;
      machine.fuel--;

      if (op >= Op.Load8 && op <= Op.Store) {
        if (R[a + UNSET] !== 0) throw unset();
        const address = R[a];
        const block = R[a + 1];
        const row = (block & INDEX_MASK) << ROW_BITS;
        const room =
          blocks[row] === block && address >= blocks[row + 1] && blocks[row + 3] < Flag.Tapped
            ? blocks[row + 2] - address
            : 0;
        if (op === Op.Load64) {
          if (room < 8) memory.check(block, address, 8, false);
          R[d] = data.getInt32(address, true);
          R[d + 1] = data.getInt32(address + 4, true);
          const isSet =
            states.getInt32(address, true) === ALL_SET &&
            states.getInt32(address + 4, true) === ALL_SET;
          R[d + UNSET] = isSet ? 0 : memory.readUnset(block, address, 8, c);
        } else if (op === Op.Load32) {
          if (room < 4) memory.check(block, address, 4, false);
          R[d] = data.getInt32(address, true);
          R[d + UNSET] =
            states.getInt32(address, true) === ALL_SET ? 0 : memory.readUnset(block, address, 4, c);
        } else if (op === Op.Load8) {
          if (room < 1) memory.check(block, address, 1, false);
          R[d] = data.getInt8(address);
          R[d + UNSET] = states.getInt8(address) === 1 ? 0 : memory.readUnset(block, address, 1, c);
        } else if (op === Op.Load) memory.load(R, d, a, b - base, c);
        else if (op === Op.Store) memory.store(R, a, b, c);
        else {
          const isFlagged = blocks[row + 3] !== 0;
          if (room < c || isFlagged) memory.check(block, address, c, true);
          if (states.getInt8(address) === Byte.Spare) memory.checkInUse(block, address, true);
          const set = ~R[b + UNSET];
          if (op === Op.Store8) {
            data.setInt8(address, R[b]);
            states.setInt8(address, set & 1);
          } else {
            data.setInt32(address, R[b], true);
            states.setInt32(address, set & ALL_SET, true);
          }
          if (op === Op.Store64) {
            data.setInt32(address + 4, R[b + 1], true);
            states.setInt32(address + 4, (set >> 1) & ALL_SET, true);
          }
          if (isFlagged) memory.wrote(block, address, c);
        }
        continue;
      }

      if (op >= Op.Offset && op <= Op.Compute) {
        if ((R[a + UNSET] | R[b + UNSET]) !== 0) throw unset();
        R[d + UNSET] = 0;
      }
      // V8 makes a jump table only of literal cases, so each is checked against its name.
      switch (op) {
        case 0 satisfies typeof Op.Move:
          R[d] = R[a];
          R[d + 1] = R[a + 1];
          R[d + 2] = R[a + 2];
          R[d + 3] = R[a + 3];
          break;
        case 9 satisfies typeof Op.Offset:
          R[d] = R[a] + c;
          R[d + 1] = R[a + 1];
          break;
        case 10 satisfies typeof Op.Index: {
          const index = R[b + 1] === R[b] >> 31 ? R[b] : R[b + 1] * 2 ** 32 + (R[b] >>> 0);
          // Held within 32 bits, so that a wild index cannot wrap round into its block.
          R[d] = Math.max(SIGN, Math.min(~SIGN, R[a] + index * c));
          R[d + 1] = R[a + 1];
          break;
        }
        case 11 satisfies typeof Op.CheckIndex:
          if (R[a + 1] !== 0 || R[a] >>> 0 >= c)
            trap({ is: "index", index: registers.integer(a, 64), length: R[b] });
          break;
        case 12 satisfies typeof Op.Add32:
          R[d] = R[a] + R[b];
          if (c !== 0 && ((R[a] ^ R[d]) & (R[b] ^ R[d])) < 0) overflow(registers, "+", a, b, 32);
          break;
        case 13 satisfies typeof Op.Sub32:
          R[d] = R[a] - R[b];
          if (c !== 0 && ((R[a] ^ R[b]) & (R[a] ^ R[d])) < 0) overflow(registers, "-", a, b, 32);
          break;
        case 14 satisfies typeof Op.Add64:
          R[d] = R[a] + R[b];
          R[d + 1] = R[a + 1] + R[b + 1] + ((R[d] ^ SIGN) < (R[a] ^ SIGN) ? 1 : 0);
          if (c !== 0 && ((R[a + 1] ^ R[d + 1]) & (R[b + 1] ^ R[d + 1])) < 0)
            overflow(registers, "+", a, b, 64);
          break;
        case 15 satisfies typeof Op.Sub64:
          R[d] = R[a] - R[b];
          R[d + 1] = R[a + 1] - R[b + 1] - ((R[a] ^ SIGN) < (R[b] ^ SIGN) ? 1 : 0);
          if (c !== 0 && ((R[a + 1] ^ R[b + 1]) & (R[a + 1] ^ R[d + 1])) < 0)
            overflow(registers, "-", a, b, 64);
          break;
        case 16 satisfies typeof Op.Compare32:
          R[d] =
            (R[a] === R[b] ? c >> 1 : (R[a] ^ (c & SIGN)) < (R[b] ^ (c & SIGN)) ? c : c >> 2) & 1;
          break;
        case 17 satisfies typeof Op.Compare64: {
          const sign = c & Order.Unsigned;
          if (R[a + 1] !== R[b + 1])
            R[d] = ((R[a + 1] ^ sign) < (R[b + 1] ^ sign) ? c : c >> 2) & 1;
          else R[d] = (R[a] === R[b] ? c >> 1 : (R[a] ^ SIGN) < (R[b] ^ SIGN) ? c : c >> 2) & 1;
          break;
        }
        case 18 satisfies typeof Op.Compute:
          code.computations[c](registers, d, a, b);
          break;
        case 19 satisfies typeof Op.SignExtend:
          R[d] = R[a];
          R[d + 1] = R[a] >> 31;
          R[d + UNSET] = R[a + UNSET];
          break;
        case 20 satisfies typeof Op.ZeroExtend:
          R[d] = R[a] & c;
          R[d + 1] = 0;
          R[d + UNSET] = R[a + UNSET];
          break;
        case 21 satisfies typeof Op.Jump:
          pc = c;
          if (machine.fuel < 0) machine.refuel();
          break;
        case 22 satisfies typeof Op.JumpIf:
        case 23 satisfies typeof Op.JumpUnless:
          if (R[a + UNSET] !== 0) throw unset();
          if ((R[a] !== 0) === (op === Op.JumpIf)) pc = c;
          if (machine.fuel < 0) machine.refuel();
          break;
        case 24 satisfies typeof Op.Call: {
          const call = code.calls[c];
          const callee = call.callee ?? machine.calleeAt(a);
          if (machine.fuel < 0) machine.refuel();
          if (typeof callee === "string") {
            machine.callHost(callee, call, d);
            pc = stack.top.pc + WIDTH;
            continue frames;
          }
          const entered = stack.push(callee, callee.code ?? machine.codeOf(callee), false);
          const { ints } = registers;
          for (let index = 0, to = entered.base; index < call.registers.length; index++, to += 4) {
            const register = call.registers[index];
            const from = register < 0 ? ~register : register + base;
            for (let word = 0; word < 4; word++) ints[to + word] = ints[from + word];
          }
          if (observer && callee.isOwn) observer.entered(entered);
          pc = 0;
          continue frames;
        }
        case 25 satisfies typeof Op.Return: {
          stack.pop("return");
          const caller = frame.isEntry ? undefined : stack.top;
          const to = caller ? caller.code.rows[caller.pc + 1] + caller.base : base;
          for (let word = 0; word < 4 * c; word++) R[to + word] = R[a + word];
          if (!caller) return;
          pc = caller.pc + WIDTH;
          continue frames;
        }
        case 26 satisfies typeof Op.Address:
          R[d] = frame.address + c;
          R[d + 1] = LIBRARY_STACK;
          R[d + UNSET] = 0;
          break;
        case 27 satisfies typeof Op.Begin:
          stack.begin(code.locals[c]);
          machine.fuel -= code.locals[c].size >> 4;
          blocks = memory.blocks.rows;
          break;
        case 28 satisfies typeof Op.End:
          stack.end(code.locals[c]);
          break;
        case 29 satisfies typeof Op.Probe:
          // Recording is no part of the program's work.
          machine.fuel++;
          observer?.probe(c, frame);
      }
    }
  }
}
