import { formatValue } from "../../../../trace/format.ts";
import type { HeapObject, Slot, State, Value } from "../../../../trace/state.ts";
import { hasItems, isAllocated, pointerIn, referenceIn } from "../../../../trace/values.ts";
import { addressOf, keyText, objectKey, placeKey, shorten } from "./keys.ts";
import type { Box, Cell, Contents, Detail } from "./snapshot.ts";

export type CellMaker = (key: string, label: string, value: Value, slot?: Partial<Slot>) => Cell;

export function foldCell(key: string, count: number): Cell {
  const text = count < 1000 ? `+${count}` : `+${Math.round(count / 1000)}k`;
  return { key: `${key}:fold`, label: "…", text, kind: "fold" };
}

/** Counting the entries of a large `Map` means reading them all. */
const MOST_COUNTED = 100;

/** The index that the program is working at, which a folded array keeps in sight. */
function focusOf(state: State, id: number): number {
  for (const event of state.events.slice(-20).reverse()) {
    if (event.kind !== "read" && event.kind !== "write") continue;
    if (event.place.kind === "item" && event.place.object === id) return event.place.index;
  }
  const { variables } = state.frameAt(state.depth);
  for (const { value, alias } of variables.toReversed()) {
    const place = (alias ?? pointerIn(value))?.place;
    if (place?.kind === "item" && place.object === id && place.index > 0) return place.index;
  }
  const subscript = variables.findLast((each) =>
    each.indexes.some((use) => use.array === id && !use.depth),
  );
  return typeof subscript?.value === "number" ? subscript.value : 0;
}

/** Half-open ranges that fill exactly `room` cells, with one fold between each and the next. */
export function visibleRanges(length: number, room: number, focus: number): [number, number][] {
  if (length <= room) return [[0, length]];
  const page = room - 4;
  const last: [number, number] = [length - 1, length];
  // Whole pages, so that cells do not shift at every step of a loop.
  const start = Math.floor(focus / page) * page;
  if (!(start >= page)) return [[0, room - 2], last];
  if (start + page >= length - 2) {
    return [
      [0, 1],
      [length - room + 2, length],
    ];
  }
  return [[0, 1], [start, start + page], last];
}

function itemCells(state: State, object: HeapObject, cell: CellMaker, detail: Detail): Cell[] {
  const key = objectKey(object.id);
  const holdsObjects = object.items(0, Math.min(1, object.length)).some((slot) => {
    return referenceIn(slot.value) !== undefined;
  });
  const room = holdsObjects ? detail.rows : detail.items;
  const cells: Cell[] = [];
  let next = 0;
  for (const [from, to] of visibleRanges(object.length, room, focusOf(state, object.id))) {
    if (from > next) cells.push(foldCell(`${key}:${next}`, from - next));
    object.items(from, to).forEach((slot, offset) => {
      cells.push(cell(`${key}:${from + offset}`, String(from + offset), slot.value, slot));
    });
    next = to;
  }
  const capacity = object.layout?.capacity ?? 0;
  for (let index = next; index < capacity && capacity <= room && !holdsObjects; index++) {
    cells.push({
      key: `${key}:${index}`,
      label: String(index),
      text: "",
      kind: "unset",
      use: "spare",
    });
  }
  return cells;
}

function entryCells(state: State, object: HeapObject, cell: CellMaker, detail: Detail): Cell[] {
  const box = objectKey(object.id);
  const entries = object.entries(MOST_COUNTED);
  const shown = entries.length > detail.rows ? entries.slice(0, detail.rows - 1) : entries;
  const cells = shown.flatMap(({ key, slot }, index) => {
    if (object.type === "set") return cell(`${box}:${index}`, "", slot.value, slot);
    if (object.type !== "map" || referenceIn(key) === undefined) {
      const name = object.type === "map" ? formatValue(state, key, 40) : keyText(state, key);
      return cell(
        placeKey(state, { kind: "entry", object: object.id, key }),
        name,
        slot.value,
        slot,
      );
    }
    return [
      cell(`${box}:key${index}`, "key", key),
      cell(`${box}:${index}`, "value", slot.value, slot),
    ];
  });
  if (shown !== entries) {
    const fold = foldCell(box, entries.length - shown.length);
    cells.push(entries.length < MOST_COUNTED ? fold : { ...fold, text: "+many" });
  }
  return cells;
}

/** What an object holds, whether it has a box or is nested in a cell. */
export function contentsOf(
  state: State,
  object: HeapObject,
  cell: CellMaker,
  detail: Detail,
): Contents {
  const { id, type, length, layout } = object;
  if (layout?.isSingle) {
    const [slot] = object.items();
    return { id, kind: "list", cells: [cell(`${objectKey(id)}:0`, "", slot.value, slot)] };
  }
  const cells = (hasItems(object) ? itemCells : entryCells)(state, object, cell, detail);
  const note =
    layout?.capacity === undefined ? undefined : `size ${length}, capacity ${layout.capacity}`;
  return { id, kind: hasItems(object) || type === "set" ? "list" : "record", cells, note };
}

function titleOf({ type, name, length, layout }: HeapObject): string {
  if (layout?.isSingle) return layout.item?.type ?? "";
  if (layout) return layout.allocator ? layout.type : `temporary ${layout.type}`;
  if (type === "block") return `block of ${length}`;
  if (type === "function") return name ? `${name}()` : "function";
  if (type === "array" || type === "ref") return type;
  return name || { map: "Map", set: "Set", object: "object", other: "object" }[type];
}

function statusOf(object: HeapObject, step: number): Box["status"] {
  const { life } = object;
  if (life.freedAt !== undefined && life.freedAt <= step) return "freed";
  if (life.lostAt === undefined || life.lostAt > step) return undefined;
  return isAllocated(object) ? "leaked" : "garbage";
}

export function objectBox(state: State, id: number, cell: CellMaker, detail: Detail): Box {
  const object = state.object(id);
  const status = statusOf(object, state.step);
  const { kind, cells } = contentsOf(state, object, cell, detail);
  return {
    key: objectKey(id),
    id,
    kind,
    title: shorten(titleOf(object), detail.characters + 6),
    address: detail.addresses ? addressOf(object) : undefined,
    isBlock: object.type === "block" && hasItems(object),
    status,
    // What a freed block held is no longer the program's to see.
    cells: status === "freed" ? cells.map(emptied) : cells,
  };
}

function emptied(cell: Cell): Cell {
  return cell.kind === "fold"
    ? cell
    : { key: cell.key, label: cell.label, text: "", kind: "unset" };
}

/** An object with one block and a size is a dynamic array, whoever wrote its class. */
export function markSpareSlots(owner: Contents, boxes: Map<number, Box>): void {
  const size = owner.cells.find((cell) =>
    /^(?:[_#]|m_)?(size|count|length|used)_?$/.test(cell.label),
  );
  if (!size || owner.kind !== "record" || !/^\d+$/.test(size.text)) return;
  const [block, other] = owner.cells.flatMap((cell) => {
    const box = cell.at ? undefined : boxes.get(cell.target ?? -1);
    return box?.isBlock ? [box] : [];
  });
  if (!block || other || block.status) return;
  for (const cell of block.cells) {
    if (cell.kind !== "fold" && cell.kind !== "end")
      cell.use = Number(cell.label) < Number(size.text) ? "used" : "spare";
  }
}
