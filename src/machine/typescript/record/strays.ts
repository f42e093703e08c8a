import { LONGEST_STRING } from "../../../trace/codes.ts";
import type { Tape } from "../../record/tape.ts";
import type { Stray } from "../strays.ts";
import type { Shadow } from "./provenance.ts";

/** Notes the first index of a recording that lies outside its array or string. */
export class Strays {
  private readonly tape: Tape;
  private found?: Stray & { epoch: number };
  /** Arrays that are being built by subscript, as by `a[a.length] = x` or `memo[n] = x`. */
  private readonly growing = new WeakSet<Shadow>();
  /** The site that last wrote over each array's last element. */
  private readonly lastAtEnd = new WeakMap<Shadow, number>();

  constructor(tape: Tape) {
    this.tape = tape;
  }

  get first(): Stray | undefined {
    return this.found?.epoch === this.tape.epoch ? this.found : undefined;
  }

  private note(site: number, index: number, length: number, isWrite: boolean): void {
    const { step, epoch } = this.tape;
    if (!this.first) this.found = { site, index, length, isWrite, step, epoch };
  }

  /** A read has given `undefined`. `owner` is the code of what was read from. */
  missed(
    site: number,
    owner: number,
    array: Shadow | undefined,
    key: number,
    isGuarded = false,
  ): void {
    if (isGuarded) return void (array && this.growing.add(array));
    const index = this.tape.numberOf(key);
    const text = this.tape.constantText(owner);
    const isWholeString = text?.[0] === "s" && text.length <= LONGEST_STRING;
    if (index === undefined || !(isWholeString || array?.type === "array")) return;
    const length = array ? array.items.length : (text ?? "s").length - 1;
    const isHole = Number.isInteger(index) && index >= 0 && index < length;
    if (!isHole) this.note(site, index, length, false);
  }

  /** Called before the write is made. */
  writing(site: number, array: Shadow, key: number): void {
    const index = this.tape.numberOf(key);
    const { length } = array.items;
    if (index === undefined) return;
    if (index < 0 || !Number.isInteger(index)) this.note(site, index, length, true);
    else if (index === length - 1) this.lastAtEnd.set(array, site);
    else if (index >= length && !this.growing.has(array)) {
      // Adding one element is an idiom, unless a loop that was filling the array has run off its end.
      const isMeant = length === 0 || (index === length && this.lastAtEnd.get(array) !== site);
      if (isMeant) this.growing.add(array);
      else this.note(site, index, length, true);
    }
  }
}
