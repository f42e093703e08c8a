/** Begins and ends the variables of frames. */
import { UNSET } from "../../../trace/codes.ts";
import { derived } from "../../record/provenance.ts";
import { Activation } from "./activation.ts";
import { Cell, NOWHERE, SILENT, type Value } from "./mirror/cells.ts";
import { pointerIn } from "./mirror/bytes.ts";
import { arrayForm, type Form } from "./mirror/forms.ts";
import type { Mirror } from "./mirror/mirror.ts";
import { pointerTo } from "./mirror/pointers.ts";
import type { OperandReader } from "./operands.ts";
import type { ProbeOf, VariablePlan } from "./plan/probes.ts";
import type { ProgramPlan } from "./plan/program.ts";
import type { Timeline } from "./timeline.ts";

export class Variables {
  private readonly mirror: Mirror;
  private readonly timeline: Timeline;
  private readonly operands: OperandReader;

  constructor(mirror: Mirror, timeline: Timeline, operands: OperandReader) {
    this.mirror = mirror;
    this.timeline = timeline;
    this.operands = operands;
  }

  showGlobals(globals: ProgramPlan["globals"]): void {
    const { mirror, timeline } = this;
    const cells: Cell[] = [];
    for (const { variable, pointer, constant = 0n } of globals) {
      const { slot, form } = variable;
      if (pointer)
        cells.push(this.make(timeline.root, variable, form, pointer.block, pointer.address));
      else {
        const [low, high] = [constant, constant >> 32n].map((word) =>
          Number(BigInt.asIntN(32, word)),
        );
        mirror.put(
          new Cell(timeline.root, slot, form, 0, 0),
          derived(mirror.scalars.encode(form, low, high)),
          SILENT,
        );
      }
    }
    for (const cell of cells) mirror.regions.cover(cell);
    for (const cell of cells) if (!cell.isShown) mirror.show(cell);
  }

  private make(
    home: Activation,
    variable: VariablePlan,
    form: Form,
    block: number,
    address: number,
  ): Cell {
    const { mirror } = this;
    const { slot } = variable;
    const cell = new Cell(home, slot, form, block, address);
    cell.isPosition = variable.isPosition;
    if (home.cells[slot]?.address !== address)
      mirror.writer.placeVariable(home.id, slot, mirror.realAddress(block, address));
    return (home.cells[slot] = cell);
  }

  private borrow(cell: Cell, slot: number, isExclusive: boolean): void {
    const { top } = this.timeline;
    this.giveBack(top, slot);
    (top.borrowed[slot] = this.mirror.regions.cover(cell)).isExclusive = isExclusive;
  }

  private giveBack({ borrowed }: Activation, slot: number): void {
    const region = borrowed[slot];
    if (region) region.isStale = true;
  }

  declare({ variable, address, lengths, captures }: ProbeOf<"declare">): void {
    const { mirror, timeline, operands } = this;
    const { top } = timeline;
    if (top.declaring) timeline.declare();
    const [block, start] = [operands.block(address), operands.low(address)];
    if (captures) return this.capture(captures, variable.form.item, block, start);
    let { form } = variable;
    if (lengths.length > 0) {
      const item = lengths.reduce((outer) => outer.item, form);
      form = lengths.reduceRight((inner, length) => arrayForm(inner, operands.low(length)), item);
    }
    const cell = this.make(top, variable, form, block, start);
    if (variable.isBorrowed) this.borrow(cell, variable.slot, true);
    else mirror.regions.cover(cell, !variable.isPrivate);
    if (variable.argument < 0) top.declaring = top.declared = cell;
    else this.pass(cell, top.given[variable.argument]);
  }

  /** A collection that is passed by value is a copy, and its items are those of the original. */
  private pass(parameter: Cell, given: Value | undefined): void {
    const original = given?.home instanceof Activation ? given.home.cells[given.slot] : undefined;
    const items = parameter.form.isCollection ? original?.inner?.from?.(0) : undefined;
    if (items) this.mirror.pool.giveRange(items);
    this.give(parameter, given, SILENT);
  }

  bind({ kind, whole, isIndirect, parts }: ProbeOf<"bind" | "unbind">): void {
    const { mirror, timeline, operands } = this;
    const { top } = timeline;
    const place = { block: operands.block(whole), address: operands.low(whole) };
    const { block, address } = isIndirect ? pointerIn(mirror.memory, place, 0) : place;
    for (const { variable, offset } of parts) {
      const { slot, form, site } = variable;
      const cell =
        kind === "bind" ? this.make(top, variable, form, block, address + offset) : top.cells[slot];
      if (!cell) continue;
      if (kind === "unbind") this.end(cell);
      else {
        timeline.resume();
        const original = isIndirect ? mirror.regions.find(block, cell.address, form) : undefined;
        this.borrow(cell, slot, false);
        mirror.assign(cell, original?.read, site);
      }
    }
  }

  private capture(captures: VariablePlan[], closure: Form, block: number, address: number): void {
    const { mirror, timeline } = this;
    const self = pointerIn(mirror.memory, { block, address }, 0);
    closure.members.forEach(({ form, offset }, at) => {
      const cell = this.make(timeline.top, captures[at], form, self.block, self.address + offset);
      this.borrow(cell, cell.slot, false);
      this.give(cell, undefined, SILENT);
    });
  }

  /** Gives a variable its first value. */
  give(cell: Cell, source: Value | undefined, site: number): void {
    const { mirror, timeline } = this;
    const variable = timeline.top.plan?.variables[cell.slot];
    const { kind, pointerKind } = cell.form;
    if (!variable || kind !== "pointer" || !(variable.isSelf || pointerKind === "alias"))
      return mirror.assign(cell, source, site);
    const { block, address } = pointerIn(mirror.memory, cell, 0);
    const { item } = cell.form;
    if (item.size === 0 || !mirror.memory.canReach(block, address, item.size))
      return mirror.assign(cell, undefined, site);
    if (variable.isSelf) return this.giveSelf(cell, block, address);
    const target = mirror.regions.find(block, address, item);
    // While the library sorts, the array in the trace is not as it is in memory.
    if (target && !timeline.top.inComparator) return mirror.assign(cell, undefined, site);
    // What it names has no place in the picture, so it stands for the value itself.
    const own = this.make(timeline.top, variable, item, block, address);
    this.borrow(own, cell.slot, false);
    mirror.assign(
      own,
      target && !target.dirtyIn ? target.value : this.operands.carried.get(block),
      site,
    );
  }

  private giveSelf(cell: Cell, block: number, address: number): void {
    const { mirror, timeline } = this;
    const { item } = cell.form;
    const maker = timeline.stack.at(-2)?.calling?.name ?? "";
    if (/^make_(unique|shared)$/.test(maker) && !mirror.regions.of(block))
      mirror.allocations.add(item, block, address, maker);
    let object = mirror.regions.find(block, address, item);
    if (!object)
      this.borrow((object = new Cell(NOWHERE, 0, item, block, address)), cell.slot, false);
    mirror.put(cell, derived(pointerTo(mirror, object, "raw", true, address)), SILENT);
  }

  /** Before a call, during which the variable exists and may be pointed at. */
  showDeclaring(): void {
    const cell = this.timeline.top.declaring;
    if (!cell || cell.isShown) return;
    if (cell.form.isScalar) this.mirror.put(cell, derived(UNSET), SILENT);
    else this.mirror.show(cell);
  }

  /** `cell` is that of the variable's own block. */
  end(cell: Cell): void {
    const { timeline } = this;
    const { top } = timeline;
    if (cell.holder !== top) return;
    if (top.declaring === cell) timeline.declare();
    this.giveBack(top, cell.slot);
    top.ended.push(top.cells[cell.slot] ?? cell);
  }

  /** After each call: a `catch` has its variable from the runtime's first call to its last. */
  followCatch(callee: string): void {
    const { top } = this.timeline;
    if (callee === "__cxa_begin_catch")
      top.caught.push(top.step?.kind === "catch" ? top.declared : undefined);
    const cell = callee === "__cxa_end_catch" && top.caught.pop();
    if (cell) this.end(cell);
  }

  endAll(activation: Activation): void {
    for (const cell of activation.cells) if (cell && !cell.isGone) this.mirror.drop(cell);
    for (const region of activation.borrowed) {
      if (!region) continue;
      region.isStale = true;
      if (region.cell) this.mirror.drop(region.cell);
    }
  }
}
