import { CONSTANT, FIRST_CONSTANT, OBJECT, POINTER_KINDS, SMALL_INTEGER } from "./codes.ts";
import { WHOLE } from "./log.ts";
import { placeOfSlot, type Records } from "./read-places.ts";
import type { Shape } from "./shape.ts";
import type { Pointer, Reference, Scalar, Value } from "./state.ts";

const FIXED_VALUES: Value[] = [
  undefined,
  null,
  true,
  false,
  { kind: "empty" },
  { kind: "empty", unset: true },
];

class OrderedScalar implements Scalar {
  readonly kind = "scalar";
  readonly text: string;
  readonly number: number | bigint;

  constructor(constant: string) {
    const digits = constant.slice(1, constant.indexOf(" "));
    this.number = Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
    this.text = constant.slice(digits.length + 2);
  }

  valueOf(): number | bigint {
    return this.number;
  }

  toString(): string {
    return this.text;
  }
}

/** Turns codes into values. A scalar, a pointer or a shape is made once, so that `===` holds. */
export class Decoder {
  readonly #store: Records;
  readonly #scalars = new Map<string, Scalar>();
  readonly #pointers = new Map<number, Pointer>();
  readonly #shapes = new Map<number, Shape>();

  constructor(store: Records) {
    this.#store = store;
  }

  value(code: number): Value {
    const payload = code >> 2;
    if ((code & 3) === SMALL_INTEGER) return payload;
    if ((code & 3) === OBJECT) return this.#reference(payload);
    if ((code & 3) !== CONSTANT) return kept(this.#pointers, payload, () => this.#pointer(payload));
    if (payload < FIRST_CONSTANT) return FIXED_VALUES[payload];
    const constant = this.#store.constants[payload - FIRST_CONSTANT];
    const text = constant.slice(1);
    if (constant[0] === "n") return Number(text);
    if (constant[0] === "b") return BigInt(text);
    if (constant[0] === "c") return kept(this.#scalars, text, () => new OrderedScalar(constant));
    return constant[0] === "y" ? { kind: "symbol", text } : text;
  }

  shape(code: number): Shape {
    const constant = this.#store.constants[(code >> 2) - FIRST_CONSTANT];
    return kept(this.#shapes, code, () => JSON.parse(constant.slice(1)) as Shape);
  }

  #reference(id: number): Reference {
    return this.#store.shapeOf(id)
      ? { kind: "reference", id, inline: true }
      : { kind: "reference", id };
  }

  #pointer(at: number): Pointer {
    const store = this.#store;
    const [id, slot, kind] = store.log.slice(at + 1, at + 4);
    const pointer: Pointer = {
      kind: "pointer",
      pointerKind: POINTER_KINDS[kind],
      address: store.addressAt(at + 4),
    };
    // An iterator or a second name is never thought of as the whole array.
    const isFirst = slot === 0 && !["iterator", "alias"].includes(pointer.pointerKind);
    if (id > 0 && (slot === WHOLE || isFirst)) pointer.object = id;
    if (id !== 0 && slot !== WHOLE) pointer.place = placeOfSlot(store, id, slot);
    return pointer;
  }
}

function kept<Key, Made>(made: Map<Key, Made>, key: Key, make: () => Made): Made {
  const value = made.get(key) ?? make();
  made.set(key, value);
  return value;
}
