/** Reads the operands of the function that is running, with what is known of where they came from. */
import { UNDEFINED, UNSET } from "../../../trace/codes.ts";
import { Kind } from "../../../trace/log.ts";
import { UNKNOWN, computedFrom, confirmed, derived } from "../../record/provenance.ts";
import type { Process } from "../vm/process.ts";
import { UNSET as IS_UNSET, locate, type Registers } from "../vm/registers.ts";
import { Cell, NOWHERE, type Value } from "./mirror/cells.ts";
import type { Form } from "./mirror/forms.ts";
import type { Mirror } from "./mirror/mirror.ts";
import type { Access, Input, Source } from "./plan/probes.ts";
import type { Timeline } from "./timeline.ts";

export class OperandReader {
  /** By block: what was copied into a temporary, which has no cell. */
  readonly carried = new Map<number, Value>();
  private readonly registers: Registers;
  private readonly mirror: Mirror;
  private readonly timeline: Timeline;

  constructor(process: Process, mirror: Mirror, timeline: Timeline) {
    this.registers = process.registers;
    this.mirror = mirror;
    this.timeline = timeline;
  }

  private locate(input: Input): number {
    const { frame } = this.timeline.top;
    return frame
      ? locate((input.register ??= frame.code.registerOf(input.operand)), frame.base)
      : 0;
  }

  /** A small integer, or a pointer's address. */
  low(input: Input): number {
    return this.registers.ints[this.locate(input)];
  }

  block(input: Input): number {
    return this.registers.ints[this.locate(input) + 1];
  }

  isUnset(input: Input): boolean {
    return this.registers.ints[this.locate(input) + IS_UNSET] !== 0;
  }

  /** The cell that an operand points to. */
  cell(input: Input, form: Form = input.form): Cell | undefined {
    const at = this.locate(input);
    const { ints } = this.registers;
    return this.mirror.regions.find(ints[at + 1], ints[at], form);
  }

  /** An object that has no cell is recorded as a temporary. */
  code(input: Input): number {
    const { mirror } = this;
    const { form } = input;
    const at = this.locate(input);
    const { ints } = this.registers;
    if (ints[at + IS_UNSET]) return UNSET;
    if (!input.isPlace) return mirror.scalars.encode(form, ints[at], ints[at + 1], ints[at + 3]);
    if (form.isScalar) return mirror.scalars.at(form, ints[at + 1], ints[at]);
    const temporary = new Cell(NOWHERE, 0, form, ints[at + 1], ints[at]);
    mirror.show(temporary);
    mirror.drop(temporary);
    return temporary.value.code;
  }

  resolve(source: Source | undefined, code?: number): Value | undefined {
    if (!source) return undefined;
    const { top } = this.timeline;
    switch (source.kind) {
      case "variable":
        return top.cells[source.index]?.value;
      case "held":
        return top.held[source.index];
      case "choice": {
        const choices = source.from.map((each) => this.resolve(each, code));
        return (
          choices.find((each) => each?.code === code) ??
          choices.find((each) => each?.code === UNKNOWN.code)
        );
      }
      default:
        return computedFrom(
          source.from.map((each) => this.resolve(each) ?? UNKNOWN),
          source.kind === "difference",
        );
    }
  }

  /** What is on record of an operand, which for a place is its value before the call in progress. */
  known(input: Input): Value | undefined {
    if (!input.isPlace)
      return this.resolve(
        input.source,
        input.source?.kind === "choice" ? this.code(input) : undefined,
      );
    const cell = this.cell(input);
    return cell?.isShown ? this.mirror.valueOf(cell) : this.carried.get(this.block(input));
  }

  value(input: Input): Value {
    if (!input.isPlace) {
      const code = this.code(input);
      return confirmed(this.resolve(input.source, code), code);
    }
    const known = this.known(input);
    if (input.form.isScalar) return confirmed(known, this.code(input));
    return known && this.cell(input)
      ? known
      : { ...(known ?? derived(UNSET)), code: this.code(input) };
  }

  /** Logs the real indexes of a label's subscripts, but for one that the access to `cell` will give. Returns its site. */
  label({ keys, site, plainSite, isSubscript }: Access, cell?: Cell): number {
    const isOwnKey = isSubscript && cell !== undefined;
    for (let at = 0; at < keys.length - (isOwnKey ? 1 : 0); at++) {
      this.mirror.tape.record(Kind.Read, keys[at].site, 0, this.code(keys[at].input), UNDEFINED, 0);
    }
    if (!isOwnKey || cell.holder.kind === "entries") return site;
    return cell.holder.kind === "items" && this.low(keys[keys.length - 1].input) === cell.slot
      ? site
      : plainSite;
  }
}
