/** The parts of an array picture, before anything has a size. */
import type { Value } from "../../../trace/state.ts";
import type { Marker } from "./markers.ts";
import type { Tone } from "./tones.ts";

export interface Item {
  /** The identity of the element that it follows about, or else a `placeKey`. */
  key: number;
  identity: number;
  value: Value;
  label: string;
  column: number;
  /** `outside` marks an index that missed the array. */
  form: "solid" | "ghost" | "held" | "empty" | "outside";
  tone: Tone;
  /** The variable that holds it. */
  holder?: string;
  /** Its part in the algorithm, where that is known. */
  part?: "idle" | "ruled-out" | "pivot";
  /** The digit to underline, counted from the right. */
  digit?: number;
}

export interface Row {
  id: number;
  name: string;
  length: number;
  /** How many of its places are drawn. */
  columns: number;
  /** Tells it from another of its name. */
  whose?: string;
  isFreed: boolean;
  isSorted: boolean;
  items: Item[];
  markers: Marker[];
  /** For a buffer: the column of the first row under which it begins. */
  offset?: number;
}

/** Negative, so that it is no element's. Column -1 is for an extra item of the array's. */
export const placeKey = (array: number, column: number): number => -(array * 2 ** 20 + column + 2);

/** Stands where an index has missed its array: off either end, or between two places. */
export function outsideItem(array: number, index: number, columns: number): Item {
  const column = Math.max(-1, Math.min(columns, index));
  const content = { identity: 0, value: undefined, label: "?" };
  return { ...content, key: placeKey(array, -1), column, form: "outside", tone: "error" };
}
