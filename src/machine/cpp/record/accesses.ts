/** Logs the reads, writes, comparisons and tests of the program's own code. */
import { Kind, entryOfSlot } from "../../../trace/log.ts";
import { confirmed, derived, partOf } from "../../record/provenance.ts";
import { SILENT, type Cell, type Value } from "./mirror/cells.ts";
import type { Mirror } from "./mirror/mirror.ts";
import type { OperandReader } from "./operands.ts";
import type { Access, Comparing, ProbeOf } from "./plan/probes.ts";
import type { Timeline } from "./timeline.ts";
import type { Variables } from "./variables.ts";

export class Accesses {
  private readonly mirror: Mirror;
  private readonly timeline: Timeline;
  private readonly operands: OperandReader;
  private readonly variables: Variables;

  constructor(mirror: Mirror, timeline: Timeline, operands: OperandReader, variables: Variables) {
    this.mirror = mirror;
    this.timeline = timeline;
    this.operands = operands;
    this.variables = variables;
  }

  load({ place, held, access, through }: ProbeOf<"load">): void {
    const { mirror, operands, timeline } = this;
    const cell = operands.cell(place);
    let value: Value;
    if (cell?.isShown && !cell.dirtyIn) value = mirror.valueOf(cell);
    else {
      const block = operands.block(place);
      // A letter of a string, a bit-field, or a temporary.
      const whole = mirror.regions.find(block, operands.low(place));
      value = confirmed(operands.carried.get(block), operands.code(place));
      if (whole) value = partOf(whole.read, value);
    }
    const pointer = value.origin === 0 ? operands.resolve(through) : undefined;
    if (held >= 0) timeline.top.held[held] = pointer ? partOf(pointer, value) : value;
    if (access) this.read(access, cell, value);
  }

  read(access: Access, cell: Cell | undefined, { code, identity }: Value): void {
    const { operands, mirror } = this;
    this.timeline.resume();
    if (cell && cell.holder.id !== 0)
      return void mirror.tape.record(
        Kind.Read,
        operands.label(access, cell),
        cell.holder.id,
        this.keyOf(cell),
        code,
        identity,
      );
    if (!access.isSubscript) return void operands.label(access);
    // It lies in no array, as a string's letter does not.
    const keys = access.keys.slice(0, -1);
    operands.label({ ...access, keys, isSubscript: false });
    mirror.tape.record(
      Kind.Read,
      access.site,
      0,
      operands.code(access.keys[keys.length].input),
      code,
      0,
    );
  }

  private keyOf(cell: Cell): number {
    const { holder, slot } = cell;
    if (holder.kind !== "fields") return holder.keyOf?.(cell) ?? slot << 2;
    return this.mirror.writer.string(holder.owner?.form.members[entryOfSlot(slot)].name ?? "");
  }

  /** The site for a write to a cell. Filling a new variable or block is no event. */
  siteOf(access: Access | undefined, cell: Cell | undefined): number {
    const { declaring } = this.timeline.top;
    const target = cell ?? this.mirror.dirty[0];
    if (!access || (declaring && target?.isWithin(declaring))) return SILENT;
    this.timeline.resume();
    return this.operands.label(access, cell);
  }

  store({ place, slot, value, access }: ProbeOf<"store">): void {
    const { mirror, operands, timeline } = this;
    const { top } = timeline;
    const { dirty } = mirror;
    const cell = slot >= 0 ? top.cells[slot] : operands.cell(place);
    const known = operands.known(value);
    if (!cell) {
      if (dirty.length > 0) mirror.flush(this.siteOf(access, undefined));
      else if (known) operands.carried.set(operands.block(place), known);
      return;
    }
    if (dirty.length === 1 && dirty[0] === cell) mirror.forgetWrites();
    if (cell === top.declaring) {
      top.declaring = undefined;
      timeline.resume();
      this.variables.give(cell, known, top.plan?.variables[cell.slot].site ?? SILENT);
    } else mirror.assign(cell, known, this.siteOf(access, cell));
    if (dirty.length > 0) mirror.flush(SILENT);
  }

  compare({ site, operands: [first, second], result }: Comparing): void {
    const { timeline } = this;
    timeline.resume();
    const left = this.operand(first);
    const right = this.operand(second);
    timeline.comparisons.test(
      site,
      left,
      right,
      this.operands.low(result) !== 0,
      timeline.top.inComparator,
    );
  }

  private operand({ input, access }: Comparing["operands"][number]): Value {
    const { operands, mirror } = this;
    if (input.isPlace && input.form.kind === "char")
      return derived(mirror.scalars.terminated(operands.block(input), operands.low(input)));
    const value = operands.value(input);
    if (access) this.read(access, operands.cell(input), value);
    return value;
  }

  test({ condition, verdicts }: ProbeOf<"test">): void {
    const { timeline, operands } = this;
    const { top } = timeline;
    const verdict = verdicts[condition && operands.low(condition) !== 0 ? 1 : 0];
    if (verdict === undefined || !top.step?.test || (condition && operands.isUnset(condition)))
      return;
    if (top.declaring) timeline.declare();
    timeline.resume();
    this.mirror.tape.record(verdict ? Kind.Passed : Kind.Failed, top.step.site);
    top.isDone = top.step.test === "loop";
  }
}
