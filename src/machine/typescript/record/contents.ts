import { EMPTY, OBJECT_TYPES } from "../../../trace/codes.ts";
import { itemsAdded, type Splice } from "./builtins.ts";
import { SILENT, filledIndexes, isIndexed } from "./heap.ts";
import { confirmed, derived } from "../../record/provenance.ts";
import type { Provenance, Shadow } from "./provenance.ts";
import type { Recording } from "./recording.ts";

/** What an item costs in all: its record, and the host's copy of it. */
const ITEM_BYTES = 80;

interface Description extends Splice {
  shadow: Shadow;
  /** Keys and values in turn. A new object's members are stored as they come instead. */
  members?: number[];
}

/** Takes in the sandbox's descriptions of objects: new ones, and what a built-in changed. */
export class Contents {
  /** The built-in whose work the next description is, and what it worked on. */
  builtin?: { name: string; shadow: Shadow };
  private open?: Description;
  private readonly undescribed = new Set<Shadow>();
  private readonly recording: Recording;

  constructor(recording: Recording) {
    this.recording = recording;
  }

  create(id: number, typeIndex: number, name: number): void {
    const type = OBJECT_TYPES[typeIndex];
    if (type !== "function") this.recording.timeline.resume();
    this.undescribed.add(this.recording.heap.make(id, type, name));
  }

  begin(shadow: Shadow | undefined, length: number, isDense: boolean): void {
    if (!shadow) return;
    const isNew = this.undescribed.delete(shadow);
    if (isDense) this.recording.timeline.checkSize(ITEM_BYTES * length);
    const removed = shadow.items.length;
    this.open = {
      shadow,
      start: 0,
      removed,
      added: length,
      isWhole: true,
      members: isNew ? undefined : [],
    };
    if (isNew && isIndexed(shadow)) this.recording.heap.setLength(shadow, length, SILENT);
  }

  beginSplice(start: number, removed: number, added: number, isDense: boolean): void {
    if (isDense) this.recording.timeline.checkSize(ITEM_BYTES * added);
    this.open = this.builtin && { shadow: this.builtin.shadow, start, removed, added, members: [] };
  }

  member(key: number, code: number): void {
    if (this.open?.members) this.open.members.push(key, code);
    else if (this.open) this.recording.heap.set(this.open.shadow, key, derived(code), SILENT);
  }

  end(): void {
    const { open } = this;
    this.open = undefined;
    if (!open?.members) return;
    this.recording.timeline.resume();
    if (isIndexed(open.shadow)) this.changeItems(open, open.members);
    else this.changeEntries(open.shadow, open.members);
    this.builtin = undefined;
  }

  private changeItems(splice: Description, members: number[]): void {
    const { shadow, start, removed, added } = splice;
    const { heap, tape, frames } = this.recording;
    const name = this.builtin?.name ?? "";
    const codes: number[] = [];
    for (let at = 0; at < members.length; at += 2)
      codes[(members[at] >> 2) - start] = members[at + 1];
    const call = frames.top.call?.method === name ? frames.top.call : undefined;
    const sources = itemsAdded(name, call, shadow, splice, codes, tape);
    // `new Array(n).fill(0)` makes an array; it does not write to one.
    const site = name === "fill" && shadow.bornAt === tape.step ? SILENT : 0;

    heap.move(shadow, start + removed, start + added);
    for (const index of filledIndexes(shadow.items, start, start + added)) {
      if (codes[index - start] === undefined) heap.setItem(shadow, index, derived(EMPTY), SILENT);
    }
    for (const at of filledIndexes(codes)) {
      const source: Provenance = confirmed(sources[at], codes[at]);
      if (source !== shadow.items[start + at]) heap.setItem(shadow, start + at, source, site);
    }
  }

  private changeEntries(shadow: Shadow, members: number[]): void {
    const { heap, tape } = this.recording;
    const isPrivate = (key: number): boolean =>
      shadow.type === "object" && tape.constantText(key)?.[1] === "#";
    const gone = new Set(shadow.entries?.keys());
    for (let at = 0; at < members.length; at += 2) {
      const [key, code] = [members[at], members[at + 1]];
      gone.delete(key);
      if (shadow.entries?.get(key)?.code !== code) heap.set(shadow, key, derived(code), 0);
    }
    for (const key of gone) if (!isPrivate(key)) heap.set(shadow, key, derived(EMPTY), 0);
  }
}
