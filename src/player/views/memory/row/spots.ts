/** What lies at each address at one step. */
import { formatValue } from "../../../../trace/format.ts";
import { count } from "../../../../trace/narration-words.ts";
import type { Frame, HeapObject, Slot, State } from "../../../../trace/state.ts";
import {
  hasItems,
  isEmptySlot,
  isInline,
  objectOf,
  pointerIn,
  referenceIn,
} from "../../../../trace/values.ts";

/** The addresses of one value. */
export interface Spot {
  address: number;
  size: number;
  /** The variable or block that it is part of. Spots of one owner share this very object. */
  owner?: Owner;
  /** Which part: "[2]", ".next", or "" for all of it. */
  part: string;
  text: string;
  isWritten?: boolean;
}

export interface Owner {
  name: string;
  /** The id of a block. */
  block?: number;
  status: "variable" | "block" | "freed" | "leaked";
}

/** How a run's blocks and pointers get their addresses, and how those are written. */
export interface Addressing {
  /** By id, in order of allocation. */
  blocks: Map<number, number>;
  /** False if they are made up. */
  isReal: boolean;
  format(address: number): string;
}

/** Of a longer array, the first few items are shown and the last two. */
const MOST_ITEMS = 10;
const MOST_FRAMES = 6;
const LONGEST_TEXT = 6;

export function framesOf(state: State): Frame[] {
  const first = Math.max(1, state.depth - MOST_FRAMES + 1);
  const calls = Array.from({ length: state.depth - first + 1 }, (_, index) =>
    state.frameAt(first + index),
  );
  return [state.frameAt(0), ...calls, ...(state.returning ? [state.returning] : [])];
}

/** The address that a slot holds, if it holds one. */
export function addressIn({ value }: Slot, { blocks }: Addressing): number | undefined {
  return (
    pointerIn(value)?.address ?? (isInline(value) ? undefined : blocks.get(referenceIn(value) ?? 0))
  );
}

function ownerOf(state: State, object: HeapObject): Owner {
  const { id, life, layout, length } = object;
  const name = (layout?.isSingle ? layout.item : layout)?.type ?? `block of ${length}`;
  if ((life.freedAt ?? Infinity) <= state.step) return { name, block: id, status: "freed" };
  return { name, block: id, status: (life.lostAt ?? Infinity) <= state.step ? "leaked" : "block" };
}

/** Where two overlap, the later one has taken the earlier one's place. */
export function spotsAt(state: State, addressing: Addressing): Spot[] {
  const spots: Spot[] = [];

  function textOf(slot: Slot): string {
    const address = addressIn(slot, addressing);
    if (address !== undefined) return addressing.format(address);
    return isEmptySlot(slot.value) ? "?" : formatValue(state, slot.value, LONGEST_TEXT, slot.type);
  }

  function addSlot(slot: Slot, at: Omit<Spot, "text">): void {
    const inner = isInline(slot.value) ? objectOf(state, slot.value) : undefined;
    if (inner) return addObject(inner, at);
    spots.push({
      ...at,
      text: textOf(slot),
      isWritten: state.step > 0 && slot.changedAt === state.step,
    });
  }

  function addItems(
    object: HeapObject,
    from: number,
    owner: Owner | undefined,
    path: string,
  ): void {
    const { length, layout } = object;
    const size = layout?.item?.size ?? 1;
    const head = length > MOST_ITEMS ? MOST_ITEMS - 3 : length;
    for (
      let index = 0;
      index < length;
      index = index + 1 === head ? Math.max(head, length - 2) : index + 1
    ) {
      const part = layout?.isSingle ? path : `${path}[${index}]`;
      addSlot(object.items(index, index + 1)[0], {
        address: from + index * size,
        size,
        owner,
        part,
      });
    }
  }

  function addObject(object: HeapObject, at: Omit<Spot, "text">): void {
    const { layout } = object;
    if (layout?.fields?.length) {
      const entries = object.entries(layout.fields.length);
      layout.fields.forEach(({ name, offset, size }, index) =>
        addSlot(entries[index].slot, {
          ...at,
          address: at.address + offset,
          size,
          part: `${at.part}.${name}`,
        }),
      );
    } else if (object.type === "block" || (hasItems(object) && layout?.capacity === undefined)) {
      addItems(object, at.address, at.owner, at.part);
    } else if (hasItems(object) && layout) {
      spots.push({ ...at, text: layout.capacity ? addressing.format(layout.itemsAt) : "empty" });
      const name = `${count(object.length, "item")} of ${at.owner?.name}${at.part}`;
      if (at.owner?.status !== "freed")
        addItems(object, layout.itemsAt, { name, status: "block" }, "");
    } else spots.push({ ...at, text: "…" });
  }

  for (const [id, address] of addressing.blocks) {
    const object = state.object(id);
    if (state.step < object.life.bornAt) break;
    addObject(object, {
      address,
      size: object.layout?.size ?? 1,
      owner: ownerOf(state, object),
      part: "",
    });
  }
  for (const variable of framesOf(state).flatMap(({ variables }) => variables)) {
    const { name, address, size = 1, alias } = variable;
    if (address === undefined) continue;
    addSlot(
      { ...variable, value: alias ?? variable.value },
      { address, size, owner: { name, status: "variable" }, part: "" },
    );
  }
  return spots;
}
