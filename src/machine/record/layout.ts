import {
  LONGEST_STRING,
  OBJECT_TYPES,
  POINTER_KINDS,
  UNDEFINED,
  UNSET,
  pointerCode,
  type StoredType,
} from "../../trace/codes.ts";
import { Kind, LENGTH_SLOT, Layout, addressSlot } from "../../trace/log.ts";
import type { Shape } from "../../trace/shape.ts";
import type { Pointer } from "../../trace/state.ts";
import type { Tape } from "./tape.ts";

/** A container, and a slot of it: a variable's, an item's index, a field's `valueSlot`, or `WHOLE`. */
export interface SlotName {
  container: number;
  slot: number;
}

export interface NewObject {
  /**
   * `array` for a built-in array or a vector, `object` for a struct, allocated or not, and `block`
   * for allocated items. A shape with an `allocator` puts it in the ledger: record its Free.
   */
  type: StoredType;
  /** A struct's or class's name. */
  name?: string;
  /** Pass the same one for each object of a type, and it is stored once. */
  shape: Shape;
  address: number;
  length?: number;
  /** The slot that it sits inside. Store the object's code there too. */
  owner?: SlotName;
  /** The code of each item and field until it is stored to. `UNSET` by default. */
  fill?: number;
}

/**
 * Writes the values and objects of a language that lays them out in memory. Field `i` of a shape is
 * in `valueSlot(i)`. The entries of a map or set are stored to `keySlot` and `valueSlot`.
 */
export class LayoutWriter {
  readonly #tape: Tape;
  readonly #constants = new Map<string, number>();
  readonly #shapes = new Map<Shape, number>();
  /** By address, the latest pointer to it. */
  readonly #pointers = new Map<number, SlotName & { kind: number; code: number; epoch: number }>();
  #lastObject = 0;

  constructor(tape: Tape) {
    this.#tape = tape;
  }

  /** An integer or a floating-point number. */
  number(value: number | bigint): number {
    const near = Number(value);
    if (Object.is((near << 2) >> 2, near)) return near << 2;
    if (typeof value === "bigint" && !Number.isSafeInteger(near))
      return this.scalar(value, `${value}`);
    return this.#constant(`n${Object.is(near, -0) ? "-0" : near}`);
  }

  string(text: string): number {
    return this.#constant(
      `s${text.length > LONGEST_STRING ? `${text.slice(0, LONGEST_STRING)}…` : text}`,
    );
  }

  /** A whole number that prints as `text`: `'a'`, `MONDAY`, or a function's name. */
  scalar(number: number | bigint, text: string): number {
    return this.#constant(`c${number} ${text}`);
  }

  /**
   * A pointer that is not null. One to the start of an array names its item 0, one past the end names
   * the item at its length, and one to a struct names it `WHOLE`. Container 0 is somewhere unknown.
   * An `alias` of an array or a struct names it `WHOLE`.
   */
  pointer(
    container: number,
    slot: number,
    address: number,
    pointerKind: Pointer["pointerKind"] = "raw",
  ): number {
    const { epoch } = this.#tape;
    const kind = POINTER_KINDS.indexOf(pointerKind);
    const last = this.#pointers.get(address);
    if (
      last?.container === container &&
      last.slot === slot &&
      last.kind === kind &&
      last.epoch === epoch
    )
      return last.code;
    const code = pointerCode(
      this.#tape.record(Kind.Pointer, 0, container, slot, kind, address | 0, highBits(address)),
    );
    this.#pointers.set(address, { container, slot, kind, code, epoch });
    return code;
  }

  /** Returns its id, and `objectCode` gives its code. Its contents are stores of their own. */
  create({ type, name, shape, address, length, owner, fill = UNSET }: NewObject): number {
    const id = ++this.#lastObject;
    const shapeCode = this.#shapes.get(shape) ?? this.#constant(`t${JSON.stringify(shape)}`);
    this.#shapes.set(shape, shapeCode);
    this.#tape.record(
      Kind.Create,
      0,
      id,
      OBJECT_TYPES.indexOf(type),
      name ? this.string(name) : UNDEFINED,
    );
    this.#store(id, Layout.Shape, shapeCode, fill);
    this.place(id, address, owner);
    if (length !== undefined) this.#store(id, LENGTH_SLOT, this.number(length), 0);
    return id;
  }

  /** Where an object lies from now on, as when a vector has moved it. */
  place(id: number, address: number, owner?: SlotName): void {
    this.#storeAddress(id, Layout.Address, address);
    if (owner) this.#store(id, Layout.Owner, owner.container, owner.slot);
  }

  /** A vector has new room. Pointers to its items at the old address dangle from now on. */
  reserve(id: number, capacity: number, itemsAt: number): void {
    this.#store(id, Layout.Capacity, capacity, 0);
    this.#storeAddress(id, Layout.Items, itemsAt);
  }

  /**
   * Where a variable lies; once for each call is enough. It is in scope from a store of `UNSET` or
   * of a value to its slot, until a store of `EMPTY`.
   */
  placeVariable(frame: number, slot: number, address: number): void {
    this.#storeAddress(frame, addressSlot(slot), address);
  }

  #storeAddress(container: number, slot: number, address: number): void {
    this.#store(container, slot, address | 0, highBits(address));
  }

  #store(container: number, slot: number, first: number, second: number): void {
    this.#tape.record(Kind.Store, 0, container, slot, first, second);
  }

  #constant(text: string): number {
    const code = this.#constants.get(text) ?? this.#tape.addConstant(text);
    this.#constants.set(text, code);
    return code;
  }
}

const highBits = (address: number): number => Math.floor(address / 2 ** 32);
