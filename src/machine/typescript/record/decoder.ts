import { CONSTANT, FIRST_CONSTANT, UNDEFINED } from "../../../trace/codes.ts";
import { BAND_START, BAND_STEP } from "../guest/protocol.ts";
import type { Tape } from "../../record/tape.ts";

const BAND_END = BAND_START + 2 ** 31 * BAND_STEP;

/** Turns the values in events into the trace's codes. */
export class Decoder {
  private readonly tape: Tape;
  /** The sandbox numbers its constants apart, as it never sees those made here for numbers. */
  private readonly announced: number[] = [];
  private readonly strings = new Map<string, number>();
  private readonly numbers = new Map<number | string, number>();

  constructor(tape: Tape) {
    this.tape = tape;
  }

  announce(text: string): void {
    const isString = text[0] === "s";
    this.announced.push(isString ? this.name(text.slice(1)) : this.tape.addConstant(text));
  }

  /** The code of a string, whether it comes from the sandbox or from the program's text. */
  name(text: string): number {
    let code = this.strings.get(text);
    if (code === undefined) this.strings.set(text, (code = this.tape.addConstant(`s${text}`)));
    return code;
  }

  code(value: number): number {
    const small = value << 2;
    return small >> 2 === value && !Object.is(value, -0) ? small : this.otherCode(value);
  }

  /** As a key, -0 is 0. */
  key(value: number): number {
    return this.code(value + 0);
  }

  private otherCode(value: number): number {
    if (value >= BAND_START && value < BAND_END) {
      const code = ((value - BAND_START) / BAND_STEP) | 0;
      const index = (code >> 2) - FIRST_CONSTANT;
      return (code & 3) === CONSTANT && index >= 0 ? (this.announced[index] ?? UNDEFINED) : code;
    }
    const key = Object.is(value, -0) ? "-0" : value;
    let code = this.numbers.get(key);
    if (code === undefined) this.numbers.set(key, (code = this.tape.addConstant(`n${key}`)));
    return code;
  }
}
