import { formatAddress, formatValue } from "../../../../trace/format.ts";
import type { HeapObject, Place, State, Value } from "../../../../trace/state.ts";

export const objectKey = (id: number): string => `h${id}`;
export const frameKey = (id: number): string => `f${id}`;

/** The last digits of a real address, which are enough to match it with what a program prints. */
export const shortAddress = (address: number): string => `…${address.toString(16).slice(-4)}`;

/** If it has to be made up, it is like a real one in what matters: each object has its own, for life. */
export function addressOf({ id, layout }: HeapObject): string {
  return layout ? shortAddress(layout.address) : formatAddress(0x1000 + id * 0x40);
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
}

export function keyText(state: State, key: Value): string {
  return typeof key === "string" ? key : formatValue(state, key, 40);
}

/** The key of the cell that shows a place. */
export function placeKey(state: State, place: Place): string {
  if (place.kind === "variable") return `${frameKey(place.frame ?? 0)}:${place.slot}`;
  if (place.kind === "item") return `${objectKey(place.object)}:${place.index}`;
  // A map can have both 1 and "1".
  return `${objectKey(place.object)}:${typeof place.key} ${keyText(state, place.key)}`;
}
