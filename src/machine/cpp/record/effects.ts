/** Logs what a call has done out of sight: in the library, or in a function that the compiler wrote. */
import { Kind } from "../../../trace/log.ts";
import { UNKNOWN, computedFrom } from "../../record/provenance.ts";
import type { Accesses } from "./accesses.ts";
import { SILENT, type Cell, type Composite, type Value } from "./mirror/cells.ts";
import type { Mirror } from "./mirror/mirror.ts";
import type { OperandReader } from "./operands.ts";
import type { CallArgument, CallPlan } from "./plan/probes.ts";
import type { Timeline } from "./timeline.ts";

/** The site of a write that a built-in made. It has no label. */
const UNLABELLED = 0;
const MOST_ORIGINALS = 1000;
const SUBTRACTS = /^(compare|str(n?case|n)?cmp|operator-)$/;

/** The array or container that a cell is a part of. */
function collectionOf(cell: Cell | undefined): Composite | undefined {
  const owner = cell?.holder.owner;
  return !owner || (owner.form.isCollection && owner.inner?.kind !== "single")
    ? owner?.inner
    : collectionOf(owner);
}

export class Effects {
  readonly builtins = new Set<string>();
  private readonly mirror: Mirror;
  private readonly timeline: Timeline;
  private readonly operands: OperandReader;
  private readonly accesses: Accesses;

  constructor(mirror: Mirror, timeline: Timeline, operands: OperandReader, accesses: Accesses) {
    this.mirror = mirror;
    this.timeline = timeline;
    this.operands = operands;
    this.accesses = accesses;
  }

  after(call: CallPlan): void {
    const { mirror, operands } = this;
    const { top } = this.timeline;
    const { received } = top;
    const comparisons = top.ticks || top.comparatorCalls;
    top.ticks = top.comparatorCalls = 0;
    top.received = undefined;
    if (call.held >= 0) {
      top.held[call.held] = call.isLibrary
        ? computedFrom(
            call.given.map((each) => this.partOf(each)),
            SUBTRACTS.test(call.name),
          )
        : received;
    }
    if (call.comparing) this.accesses.compare(call.comparing);
    if (call.allocates) {
      const { form, cookie } = call.allocates;
      this.timeline.resume();
      mirror.allocations.add(form, operands.block(call.result), operands.low(call.result) + cookie);
    } else if (call.role === "destroys") this.destroy(call);
    else if (call.role === "builds" || call.role === "assigns") this.assign(call, received);
    else if (call.role === "swaps") this.swap(call);
    else if (call.isLibrary && !this.builtin(call, comparisons)) this.changeArguments(call);
    if (call.into) this.assign({ ...call, role: "builds", given: [call.into, ...call.given] });
    if (mirror.dirty.length > 0) this.timeline.resume();
    mirror.flush(SILENT);
  }

  /** The length of an element is computed from it, as is `strcmp` of two rows of letters. */
  private partOf(argument: CallArgument): Value {
    const known = this.operands.known(argument);
    return known ?? (argument.changes && this.changed(argument)?.read) ?? UNKNOWN;
  }

  private changed(argument: CallArgument | undefined): Cell | undefined {
    const form = argument?.changes?.form;
    return form && form.size > 0 ? this.operands.cell(argument, form) : undefined;
  }

  /** The item that a pointer or an iterator leads to. */
  private itemAt(argument: CallArgument): Cell | undefined {
    const { form, isPlace } = argument;
    return !isPlace && form.kind === "pointer" && form.item.size > 0
      ? this.operands.cell(argument, form.item)
      : undefined;
  }

  /** An object is shown as it was until its variable goes, and not as its destructor leaves it. */
  private destroy({ given }: CallPlan): void {
    const { mirror } = this;
    const object = mirror.dirty.length > 0 && this.changed(given[0]);
    if (!object) return;
    const others = mirror.dirty.filter((cell) => !cell.isWithin(object));
    mirror.forgetWrites();
    others.forEach(mirror.mark);
  }

  /** Lets the pool know what the call may have copied. */
  private offer(given: CallArgument[], subject?: Composite): void {
    const { pool } = this.mirror;
    for (const argument of given) {
      const item = this.itemAt(argument);
      const range = item
        ? item.holder.owner?.inner
        : argument.isPlace && this.changed(argument)?.inner;
      if (range && range !== subject && range.from) pool.giveRange(range.from(item?.slot ?? 0));
      const known = item ? undefined : this.operands.known(argument);
      if (known) pool.give(known);
    }
  }

  /** A copy that is shown only later still holds the same elements. */
  private keepOriginals(copy: CallArgument, from: CallArgument): void {
    const { mirror, operands } = this;
    const first = this.itemAt(from);
    const range = first ? first.holder.owner?.inner : from.isPlace && this.changed(from)?.inner;
    const cells = range && range.from?.(first?.slot ?? 0);
    const values = (!cells && from.isPlace && mirror.originals.get(operands.block(from))) || [];
    for (let cell; cells && values.length < MOST_ORIGINALS && (cell = cells.next().value);)
      values.push(cell.value);
    mirror.originals.set(operands.block(copy), values);
  }

  private assign(call: CallPlan, received?: Value): void {
    const { mirror, timeline, operands, accesses } = this;
    const [target, from] = call.given;
    const isCopy =
      from?.isPlace &&
      from.form.key === target.form.key &&
      (call.role === "assigns" || call.name === target.form.tag);
    const source =
      (call.role === "builds" && received) || (isCopy ? operands.known(from) : undefined);
    const cell = this.changed(target);
    const access = target.changes?.access;
    if (call.name.startsWith("make_") && target.form.kind === "pointer") {
      timeline.resume();
      operands.code(target);
    }
    if (!cell) {
      if (source) operands.carried.set(operands.block(target), source);
      if (call.isLibrary && from && target.form.isCollection) this.keepOriginals(target, from);
      // `v[i] = true` assigns to a stand-in for one bit.
      if (call.role === "assigns" && mirror.dirty.length > 0)
        mirror.flush(accesses.siteOf(access, undefined));
      return;
    }
    if (cell.form.isCollection) this.offer(call.given.slice(1));
    if (cell === timeline.top.declaring) return timeline.declare(source);
    // A constructor of the program's own has been stepped through.
    const isTold = call.role === "builds" && !call.isLibrary && !received;
    const fromAccess = source && !isTold && from?.changes?.access;
    if (fromAccess && isCopy && fromAccess.keys.length > 0)
      accesses.read(fromAccess, this.changed(from), source);
    mirror.assign(cell, source, isTold ? SILENT : accesses.siteOf(access, cell));
  }

  private swap(call: CallPlan): void {
    const { mirror, accesses } = this;
    const [first, second] = call.given.map((each) => this.itemAt(each) ?? this.changed(each));
    if (!first || !second) return this.changeArguments(call);
    const values = [mirror.valueOf(second), mirror.valueOf(first)];
    [first, second].forEach((cell, at) => {
      const site = accesses.siteOf(call.given[at].changes?.access, cell);
      this.timeline.resume();
      mirror.assign(cell, values[at], site === SILENT ? UNLABELLED : site);
    });
  }

  /** As `cin >> x` and `s += t` do. */
  private changeArguments({ given }: CallPlan): void {
    const { mirror } = this;
    for (let at = 0; at < given.length && mirror.dirty.length > 0; at++) {
      const access = given[at].changes?.access;
      const cell = access && this.changed(given[at]);
      if (!cell || cell.form.kind === "opaque" || !mirror.dirty.some((each) => each.isWithin(cell)))
        continue;
      mirror.assign(cell, undefined, this.accesses.siteOf(access, cell));
    }
  }

  /** How many elements `find` or `count` has looked at. They use `==`, which no probe sees. */
  private visited({ name, given: [first, last], result, role }: CallPlan): number {
    const { operands } = this;
    if (role !== "algorithm" || !/^(find|count)$/.test(name) || !this.itemAt(first)) return 0;
    const { size } = first.form.item;
    const end = operands.low(last);
    return (
      ((name === "find" ? Math.min(operands.low(result) + size, end) : end) - operands.low(first)) /
      size
    );
  }

  /** False if the call was at work on no collection. */
  private builtin(call: CallPlan, ticks: number): boolean {
    const { mirror, timeline, operands } = this;
    const { role, name, given } = call;
    if (role !== "method" && role !== "algorithm") return false;
    if (role === "algorithm" && /^(min|max)$/.test(name)) {
      const [first, second] = given.map((each) => operands.known(each)?.origin);
      if (!first || !second || timeline.top.inComparator) return true;
      timeline.resume();
      timeline.comparisons.count(first, second);
      return true;
    }
    // A map's own comparisons are no part of an algorithm that the program is running.
    const comparisons = role === "algorithm" || name === "sort" ? ticks || this.visited(call) : 0;
    // A stream shows no change, so a method that has no result is taken to have made one.
    const isCommand =
      role === "method" &&
      given[0].form.kind === "opaque" &&
      call.result.form.size === 0 &&
      !call.into;
    if (mirror.dirty.length === 0 && comparisons === 0 && !isCommand) return true;
    const receiver = role === "method" ? this.changed(given[0]) : undefined;
    if (role === "method" && !isCommand && !receiver?.form.isCollection) return false;
    const named = receiver?.inner ?? collectionOf(this.itemAt(given[0]));
    const isOnNamed =
      named &&
      (mirror.dirty.length === 0 || mirror.dirty.some((cell) => cell.isWithin(named.owner)));
    const [written] = mirror.dirty;
    const subject = isOnNamed
      ? named
      : written?.form.isCollection
        ? written.inner
        : collectionOf(written);
    if (!subject) return false;
    timeline.resume();
    // `m[key]` adds an entry on the way to reading or writing it.
    if (name === "operator[]") return true;
    this.offer(role === "method" ? given.slice(1) : given, subject);
    const site = isOnNamed && call.subject ? operands.label(call.subject) : 0;
    timeline.comparisons.add(comparisons);
    mirror.tape.record(Kind.Builtin, site, subject.id, mirror.writer.string(name), comparisons);
    this.builtins.add(name);
    mirror.flush(UNLABELLED, subject);
    return true;
  }
}
