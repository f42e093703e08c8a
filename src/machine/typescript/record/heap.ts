import {
  EMPTY,
  NULL,
  OBJECT_TYPES,
  SMALL_INTEGER,
  UNDEFINED,
  isObjectCode,
} from "../../../trace/codes.ts";
import { Kind, LENGTH_SLOT, StepFlag, keySlot, valueSlot } from "../../../trace/log.ts";
import { confirmed, derived } from "../../record/provenance.ts";
import type { Provenance, Shadow } from "./provenance.ts";
import type { Tape } from "../../record/tape.ts";

/** In place of a site: the store is bookkeeping, not an event. */
export const SILENT = -1;

export const isIndexed = ({ type }: Shadow): boolean => type === "array" || type === "block";
const isIndex = (key: number): boolean => (key & 3) === SMALL_INTEGER && key >= 0;

/** The indexes that hold something, without walking the length of a huge, sparse array. */
export function filledIndexes(items: unknown[], from = 0, to = items.length): number[] {
  const end = Math.min(to, items.length);
  if (end - from > 2 ** 24)
    return Object.keys(items)
      .map(Number)
      .filter((index) => index >= from && index < end);
  const indexes: number[] = [];
  for (let index = from; index < end; index++) if (items[index] !== undefined) indexes.push(index);
  return indexes;
}

/** An item learns that it has moved when it is next looked at, so a move need not visit each. */
export function itemAt({ items }: Shadow, index: number): Provenance | undefined {
  const item = items[index];
  if (item) item.slot = index;
  return item;
}

export function itemsIn(array: Shadow, from: number, to: number): Shadow["items"] {
  for (const index of filledIndexes(array.items, from, to)) itemAt(array, index);
  return array.items.slice(from, to);
}

/** Mirrors the program's objects, and logs every change to them. */
export class Heap {
  readonly objects: (Shadow | undefined)[] = [];
  /** The codes of the string keys seen so far. */
  readonly keyCodes = new Map<string, number>();
  private readonly tape: Tape;
  /** With no declared input, the elements of every array count in comparisons. */
  private readonly allCount: boolean;
  private nextIdentity: number;

  /** The declared input, if there is one, takes the first identities and the target the next. */
  constructor(tape: Tape, inputLength: number | undefined) {
    this.tape = tape;
    this.allCount = inputLength === undefined;
    this.nextIdentity = (inputLength ?? 0) + 2;
  }

  make(id: number, type: Shadow["type"], name = UNDEFINED): Shadow {
    const { step, epoch } = this.tape;
    const shadow: Shadow = {
      id,
      type,
      name,
      items: [],
      filled: 0,
      entries: undefined,
      entryCount: 0,
      isFreed: false,
      bornAt: step,
      stamp: step,
      epoch,
    };
    if (type === "frame") return shadow;
    this.tape.record(Kind.Create, 0, id, OBJECT_TYPES.indexOf(type), name);
    return (this.objects[id] = shadow);
  }

  /** The object that a code stands for, if any. Every code must pass here before it is logged. */
  use(code: number): Shadow | undefined {
    const shadow = isObjectCode(code) ? this.objects[code >> 2] : undefined;
    if (!shadow) return undefined;
    if (shadow.epoch !== this.tape.epoch) this.logAgain(shadow);
    shadow.stamp = this.tape.step;
    return shadow;
  }

  /** The codes of all that an object keeps alive. */
  referencesOf({ items, entries, isFreed }: Shadow): number[] {
    if (isFreed) return [];
    const codes: number[] = [];
    const note = (code = EMPTY): unknown => isObjectCode(code) && codes.push(code);
    for (const index of filledIndexes(items)) note(items[index]?.code);
    entries?.forEach(({ code }, key) => [key, code].forEach(note));
    return codes;
  }

  /** After the tape was wiped, logs an object and all that it reaches. */
  logAgain(root: Shadow): void {
    const { tape } = this;
    const pending = [root];
    for (const shadow of pending) {
      if (shadow.epoch === tape.epoch) continue;
      const { id, type, items } = shadow;
      shadow.epoch = tape.epoch;
      shadow.stamp = shadow.bornAt = tape.step;
      if (type !== "frame")
        tape.record(Kind.Create, 0, id, OBJECT_TYPES.indexOf(type), shadow.name);
      if (isIndexed(shadow)) this.logLength(shadow, SILENT);
      const log = (held?: Provenance): void => {
        if (held) held.offset = tape.record(Kind.Store, 0, id, held.slot, held.code, held.identity);
      };
      for (const index of filledIndexes(items)) log(itemAt(shadow, index));
      shadow.entryCount = 0;
      shadow.entries?.forEach((held, key) => {
        held.slot = this.newEntry(shadow, key);
        log(held);
      });
      if (shadow.isFreed) tape.record(Kind.Free, 0, id);
      for (const code of this.referencesOf(shadow)) pending.push(this.objects[code >> 2] ?? shadow);
    }
  }

  private newEntry(shadow: Shadow, key: number): number {
    const text = this.tape.constantText(key);
    if (text?.[0] === "s") this.keyCodes.set(text.slice(1), key);
    this.tape.record(Kind.Store, 0, shadow.id, keySlot(shadow.entryCount), key, 0);
    return valueSlot(shadow.entryCount++);
  }

  lookUp(shadow: Shadow, key: number): Provenance | undefined {
    return isIndexed(shadow) && isIndex(key) ? itemAt(shadow, key >> 2) : shadow.entries?.get(key);
  }

  private isSentinel(code: number): boolean {
    return (
      code === NULL ||
      code === UNDEFINED ||
      (this.tape.constantText(code)?.endsWith("Infinity") ?? false)
    );
  }

  /** A value as it is once kept in a slot. One that enters an array with no identity is given one. */
  private kept(home: Shadow, slot: number, value: Provenance): Provenance {
    const { code, subtracted } = value;
    let { identity, origin } = value;
    if (slot >= 0 && code !== EMPTY && isIndexed(home)) {
      identity ||= this.nextIdentity++;
      if (this.allCount) origin = this.isSentinel(code) ? 0 : identity;
    }
    return { code, identity, origin, subtracted, home, slot, offset: this.tape.log.length };
  }

  private log(
    home: Shadow,
    slot: number,
    value: Provenance,
    old: Provenance | undefined,
    site: number,
  ): Provenance | undefined {
    const { tape } = this;
    if (old) this.use(old.code);
    this.use(value.code);
    const kept = this.kept(home, slot, value);
    if (site === SILENT) tape.record(Kind.Store, 0, home.id, slot, kept.code, kept.identity);
    else {
      const from = value.home?.epoch === tape.epoch ? value.home.id : 0;
      tape.record(Kind.Write, site, home.id, slot, kept.code, kept.identity, from, value.slot);
    }
    return kept.code === EMPTY ? undefined : kept;
  }

  /** Sets an item or a variable. */
  setItem(shadow: Shadow, index: number, value: Provenance, site: number): void {
    const { items } = shadow;
    if (value.code === EMPTY && !items[index]) return;
    const grows = index >= items.length;
    const old = items[index];
    items[index] = this.log(shadow, index, value, old, site);
    if (!isIndexed(shadow)) return;
    if (!old) shadow.filled++;
    else if (value.code === EMPTY) shadow.filled--;
    if (grows) this.logLength(shadow, SILENT);
    if (site === SILENT || value.code === EMPTY) return;
    this.tape.writes++;
    this.tape.flags |= StepFlag.write;
  }

  set(shadow: Shadow, key: number, value: Provenance, site: number): void {
    if (isIndexed(shadow)) {
      if (isIndex(key)) return this.setItem(shadow, key >> 2, value, site);
      const isLength = this.tape.constantText(key) === "slength";
      if (isLength) return this.setLength(shadow, this.tape.numberOf(value.code) ?? 0, site);
    }
    const entries = (shadow.entries ??= new Map<number, Provenance>());
    const old = entries.get(key);
    if (value.code === EMPTY && !old) return;
    this.use(key);
    const kept = this.log(shadow, old?.slot ?? this.newEntry(shadow, key), value, old, site);
    if (kept) entries.set(key, kept);
    else entries.delete(key);
  }

  setLength(shadow: Shadow, length: number, site: number): void {
    if (length === shadow.items.length && site === SILENT) return;
    for (const index of filledIndexes(shadow.items, length))
      this.setItem(shadow, index, derived(EMPTY), SILENT);
    shadow.items.length = length;
    this.logLength(shadow, site);
  }

  /** Moves the items from index `from` on to start at `to`. It is one record, and a write for each. */
  move(array: Shadow, from: number, to: number): void {
    const { items } = array;
    if (from >= items.length) return this.setLength(array, to, SILENT);
    if (from === to) return;
    const count = items.length - from;
    const writes = array.filled === items.length ? count : filledIndexes(items, from).length;
    for (const index of filledIndexes(items, to, from)) {
      this.use(items[index]?.code ?? EMPTY);
      array.filled--;
    }
    this.tape.record(Kind.Move, 0, array.id, from, to, count);
    if (to > from) items.splice(from, 0, ...new Array<undefined>(to - from));
    else items.splice(to, from - to);
    this.logLength(array, SILENT);
    this.tape.writes += writes;
    if (writes > 0) this.tape.flags |= StepFlag.write;
  }

  private logLength(shadow: Shadow, site: number): void {
    // Codes hold 29 bits. No view could draw an array that long anyway.
    const length = Math.min(shadow.items.length, 2 ** 29 - 1);
    this.log(shadow, LENGTH_SLOT, derived(length << 2), undefined, site);
  }

  /** Says where a value in a new object came from. Its record is still unsent, so it is amended. */
  adopt(held: Provenance | undefined, source: Provenance | undefined): void {
    if (!held?.home || !source) return;
    const known = confirmed(source, held.code);
    const identity = known.identity || held.identity;
    Object.assign(held, this.kept(held.home, held.slot, { ...known, identity }), {
      offset: held.offset,
    });
    this.tape.log.amend(held.offset + 4, identity);
  }

  /** Notes that all an object held has lost a reference. */
  release(shadow: Shadow): void {
    for (const code of this.referencesOf(shadow)) this.use(code);
  }
}
