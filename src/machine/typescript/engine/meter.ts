/**
 * Makes QuickJS count its work, so that a limit need not depend on the machine's speed. A unit is one
 * turn of a loop in its own code: an element filled, a character matched. Its interrupt handler alone
 * would not do, as most built-ins never call that.
 */
import {
  I32,
  I64,
  joined,
  Kind,
  NO_VALUE,
  Op,
  Reader,
  unsigned,
  type Binary,
  type Bytes,
} from "./binary.ts";

/** The exported count of the work that is left. The engine traps when that falls below zero. */
export const METER = "meter";

/** Copying or filling 2 ** this many bytes is a unit. */
const BYTES_SHIFT = 4;

/** 2 ** 49, for the engine to start up on. */
const PLENTY = [0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 1];

/**
 * A count in the interpreter's own loop would slow every program by a fifth. It calls the interrupt
 * handler after each 10,000 jumps and calls, and this is about what those take.
 */
const WORK_AN_INTERRUPT = 20_000;

/** Work past the limit in which the interrupt handler may still end a run, more tidily than a trap. */
const GRACE = 1_000_000;

export class Meter {
  private readonly left: WebAssembly.Global;

  constructor(left: WebAssembly.Global) {
    this.left = left;
  }

  allow(work: number): void {
    this.left.value = BigInt(Math.min(Math.ceil(work) + GRACE, Number.MAX_SAFE_INTEGER));
  }

  countInterrupt(): void {
    const left = this.left.value as bigint;
    if (left >= GRACE) this.left.value = left - BigInt(WORK_AN_INTERRUPT);
  }

  get isSpent(): boolean {
    return (this.left.value as bigint) < GRACE;
  }
}

export function addMeter(binary: Binary): void {
  const index = binary.addGlobal(I64, [Op.I64Const, ...PLENTY]);
  binary.export(METER, Kind.Global, index);
  const [get, set] = [Op.GlobalGet, Op.GlobalSet].map((op) => [op, ...unsigned(index)]);
  const spend = (amount: number[]): number[] =>
    [
      [...get, ...amount, Op.I64Subtract, ...set],
      [...get, Op.I64Const, 0, Op.I64Less, Op.If, NO_VALUE, Op.Unreachable, Op.End],
    ].flat();

  const count = binary.bodies.length;
  const turn = spend([Op.I64Const, 1]);
  // The length is the last operand of a copy or a fill. It is passed through this on its way.
  const length = [Op.LocalGet, 0];
  const spendOnBytes = binary.addFunction(binary.addType([I32], [I32]), [
    ...spend([...length, Op.I64FromI32, Op.I64Const, BYTES_SHIFT, Op.I64ShiftRight]),
    ...length,
  ]);
  const bulk = [Op.Call, ...unsigned(spendOnBytes)];
  for (let at = 0; at < count; at++) {
    if (binary.firstFunction + at !== binary.interpreter)
      binary.bodies[at] = metered(binary.bodies[at], turn, bulk);
  }
}

function metered(body: Uint8Array, turn: Bytes, bulk: Bytes): Uint8Array {
  const reader = new Reader(body);
  const parts: Bytes[] = [];
  let copied = 0;
  const insert = (at: number, code: Bytes): void =>
    void parts.push(body.subarray(copied, (copied = at)), code);
  for (reader.locals(); !reader.isDone;) {
    const start = reader.at;
    const op = reader.instruction();
    if (op === Op.Loop) insert(reader.at, turn);
    else if (op === Op.MemoryCopy || op === Op.MemoryFill) insert(start, bulk);
  }
  return parts.length > 0 ? joined([...parts, body.subarray(copied)]) : body;
}
