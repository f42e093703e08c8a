import { EMPTY, OBJECT_TYPES } from "../../trace/codes.ts";
import { itemsAfter } from "./builtins.ts";
import { SILENT, filledIndexes, isIndexed, type Shadow } from "./heap.ts";
import { confirmed, derived, type Provenance } from "./provenance.ts";
import type { Recording } from "./recording.ts";

/** What an item costs in all: its record, and the host's copy of it. */
const ITEM_BYTES = 80;

interface Description {
  shadow: Shadow;
  from: number;
  length: number;
  /** Keys and values in turn. A new object's members are stored as they come instead. */
  members?: number[];
}

/** Takes in the sandbox's descriptions of whole objects: new ones, and those a built-in changed. */
export class Contents {
  /** The built-in whose work the next description is. */
  builtin = "";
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

  begin(shadow: Shadow | undefined, from: number, length: number, isDense: boolean): void {
    if (!shadow) return;
    const isNew = this.undescribed.delete(shadow);
    if (isDense) this.recording.timeline.checkSize(ITEM_BYTES * (length - from));
    this.open = { shadow, from, length, members: isNew ? undefined : [] };
    if (isNew && isIndexed(shadow)) this.recording.heap.setLength(shadow, length, SILENT);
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
    this.builtin = "";
  }

  private changeItems({ shadow, from, length }: Description, members: number[]): void {
    const { heap, tape, frames } = this.recording;
    const codes: number[] = [];
    for (let at = 0; at < members.length; at += 2)
      codes[(members[at] >> 2) - from] = members[at + 1];
    const call = frames.top.call?.method === this.builtin ? frames.top.call : undefined;
    const sources = itemsAfter(this.builtin, call, shadow, from, codes, tape);
    // `new Array(n).fill(0)` makes an array; it does not write to one.
    const site = this.builtin === "fill" && shadow.bornAt === tape.step ? SILENT : 0;

    for (const index of filledIndexes(shadow.items, from)) {
      if (codes[index - from] === undefined) heap.setItem(shadow, index, derived(EMPTY), SILENT);
    }
    heap.setLength(shadow, length, SILENT);
    for (const at of filledIndexes(codes)) {
      const source: Provenance = confirmed(sources[at], codes[at]);
      if (source !== shadow.items[from + at] || this.builtin === "push")
        heap.setItem(shadow, from + at, source, site);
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
