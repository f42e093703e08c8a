/** Turns values into numbers, and describes objects to the host. */
import * as codes from "../../../trace/codes.ts";
import type { Shape } from "../../flat-values.ts";
import { announceConstant, emit, emitBare } from "./events.ts";
import {
  bare,
  bareList,
  descriptionOf,
  getterOf,
  hasOwn,
  shielded,
  sliceText,
} from "./originals.ts";
import { BAND_START, BAND_STEP, Header, inBand } from "./protocol.ts";
import {
  eachItem,
  eachMember,
  eachProperty,
  holdsValue,
  isIndexed,
  isObject,
  isSparse,
  lengthOf,
  nameOf,
  ownValue,
  shapeOf,
} from "./reflection.ts";

export const UNDEFINED = inBand(codes.UNDEFINED);
export const EMPTY = inBand(codes.EMPTY);
const [NULL, TRUE, FALSE] = [codes.NULL, codes.TRUE, codes.FALSE].map(inBand);

const objectCodes = shielded(new WeakMap<object, number>());
const constantCodes = shielded(new Map<unknown, number>());
constantCodes.set(undefined, UNDEFINED).set(null, NULL).set(true, TRUE).set(false, FALSE);
const { LONGEST_STRING } = codes;
const { Member } = Header;
let constantCount = codes.FIRST_CONSTANT;
let objectCount = 0;
/** Objects that have an id, and whose contents are still to be described. */
let undescribed = bareList<object>();
let isDescribing = false;

const typeIndexes = bare({} as Record<codes.StoredType, number>);
codes.OBJECT_TYPES.forEach((type, index) => (typeIndexes[type] = index));
const STORED_AS: Partial<Record<Shape, codes.StoredType>> = bare({
  typedArray: "array",
  error: "object",
  date: "other",
  regExp: "other",
  opaque: "other",
});

function constant(key: unknown, text: string): number {
  const code = inBand(codes.constantCode(constantCount++));
  constantCodes.set(key, code);
  announceConstant(text);
  return code;
}

export const newId = (): number => ++objectCount;

export const idOf = (object: object): number => ((code(object) - BAND_START) / BAND_STEP) >> 2;

/** The code of an object that the host already knows of. */
export const knownCode = (object: unknown): number | undefined => objectCodes.get(object as object);

const member = (value: unknown, key: unknown): void => emit(Member, code(key), code(value), 0);

/** An item with a getter goes as a hole: only the program may call it. */
function items(array: unknown[], from: number, to: number): void {
  let at = from;
  for (; at < to && hasOwn(array, at) && getterOf(array, at) === undefined; at++)
    emit(Member, at, code(array[at]), 0);
  if (at === to) return;
  eachItem(array, at, to, (index) => {
    if (holdsValue(array, index)) member(array[index], index);
  });
}

/** Ends a description. The objects that it was the first to mention are described next. */
function finish(wasDescribing: boolean): void {
  emitBare(Header.End);
  if (wasDescribing) return;
  for (let at = 0; at < undescribed.length; at++) describe(undescribed[at]);
  if (undescribed.length > 0) undescribed = bareList();
  isDescribing = false;
}

/** Tells the host all that an object holds. */
export function describe(object: object): void {
  const wasDescribing = isDescribing;
  isDescribing = true;
  const shape = shapeOf(object);
  const array = isIndexed(shape) ? (object as unknown[]) : undefined;
  const length = array ? lengthOf(array) : 0;
  const isDense = array && !isSparse(array, 0, length);
  emit(Header.Contents | (isDense ? 1 : 0), code(object), length, 0);
  if (array) items(array, 0, length);
  else if (shape === "map" || shape === "set") eachMember(object, shape, member);
  else {
    if (shape === "error") member(ownValue(object, "message") ?? "", "message");
    eachProperty(object, shape, (key, descriptor) => {
      if (hasOwn(descriptor, "value")) member(descriptor.value, key);
    });
  }
  finish(wasDescribing);
}

/** Tells the host of the `added` items from `start` on, which stand where `removed` items did. */
export function describeItems(
  array: unknown[],
  start: number,
  removed: number,
  added: number,
): void {
  isDescribing = true;
  emit(Header.Splice | (isSparse(array, start, start + added) ? 0 : 1), start, removed, added);
  items(array, start, start + added);
  finish(false);
}

function introduce(object: object): number {
  const shape = shapeOf(object);
  const name = shape === "array" ? undefined : nameOf(object);
  const nameCode = name && name !== "Object" ? code(name) : UNDEFINED;
  const id = newId();
  const objectCode = inBand(codes.objectCode(id));
  objectCodes.set(object, objectCode);
  emit(Header.Create, id, typeIndexes[STORED_AS[shape] ?? (shape as codes.StoredType)], nameCode);
  if (isDescribing) undescribed[undescribed.length] = object;
  else describe(object);
  return objectCode;
}

function introduceAny(value: unknown): number {
  if (isObject(value)) return introduce(value);
  const text = typeof value === "symbol" ? `y${descriptionOf(value) ?? ""}` : `b${value as bigint}`;
  return constant(value, text);
}

/** As `code`, for a caller that has already ruled out a number. */
export function codeOfOther(value: unknown): number {
  if (typeof value !== "string")
    return objectCodes.get(value as object) ?? constantCodes.get(value) ?? introduceAny(value);
  const kept = value.length > LONGEST_STRING ? `${sliceText(value, 0, LONGEST_STRING)}…` : value;
  return constantCodes.get(kept) ?? constant(kept, `s${kept}`);
}

/** The number that stands for a value. An object is described to the host when first met. */
export function code(value: unknown): number {
  return typeof value === "number" ? value : codeOfOther(value);
}
