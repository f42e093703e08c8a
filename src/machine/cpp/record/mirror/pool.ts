/** Follows elements through the library, whose insides are not traced, by their values. */
import { isObjectCode } from "../../../../trace/codes.ts";
import type { Cell, Value } from "./cells.ts";

export type Signature = number | string;

/** An algorithm that skips more of its input than this, for one item, loses that item's identity. */
const LOOKED_AHEAD = 8;
const MOST_FIELDS = 32;

/** Equal for a cell and its copy. A vector that has been moved is known by its room. */
export function signatureOf(cell: Cell): Signature {
  const { inner, form, value } = cell;
  if (!inner) return value.code;
  if (form.kind !== "struct" && form.kind !== "array") return `${inner.room ?? ""}`;
  return inner.cells().slice(0, MOST_FIELDS).map(signatureOf).join();
}

/** The values that the present operation may have copied. */
export class Pool {
  private readonly displaced = new Map<Signature, { values: Value[]; next: number }>();
  private given: Value[] = [];
  private ranges: Iterator<Cell, void>[] = [];

  clear(): void {
    if (this.displaced.size > 0) this.displaced.clear();
    if (this.given.length + this.ranges.length > 0) [this.given, this.ranges] = [[], []];
  }

  add(signature: Signature, value: Value): void {
    if (value.identity === 0) return;
    const same = this.displaced.get(signature);
    if (same) same.values.push(value);
    else this.displaced.set(signature, { values: [value], next: 0 });
  }

  give(value: Value): void {
    if (value.identity !== 0) this.given.push(value);
  }

  /** They are looked at only as far as is needed. */
  giveRange(cells: Iterator<Cell, void>): void {
    this.ranges.push(cells);
  }

  /** Equal values are handed out in the order in which they were added. */
  take(signature: Signature): Value | undefined {
    for (let looked = 0; ; looked++) {
      const same = this.displaced.get(signature);
      if (same && same.next < same.values.length) return same.values[same.next++];
      if (looked === LOOKED_AHEAD || this.ranges.length === 0) break;
      const { value: cell } = this.ranges[0].next();
      if (cell) this.add(signatureOf(cell), cell.value);
      else this.ranges.shift();
    }
    const at = this.given.findIndex(({ code }) =>
      typeof signature === "number" ? code === signature : isObjectCode(code),
    );
    return at < 0 ? undefined : this.given.splice(at, 1)[0];
  }
}
