import { formatValue } from "../../../../trace/format.ts";
import type { HeapObject, State } from "../../../../trace/state.ts";
import { addressOf, foldCell, keyText, objectKey, shorten, type CellMaker } from "./cells.ts";
import { referenceIn } from "../../../../trace/values.ts";
import type { Box, Cell, Detail } from "./snapshot.ts";

/** Counting the entries of a large `Map` means reading them all. */
const MOST_COUNTED = 100;

/** The index that the program is working at, which a folded array keeps in sight. */
function focusOf(state: State, id: number): number {
  for (const event of state.events.slice(-20).reverse()) {
    if (event.kind !== "read" && event.kind !== "write") continue;
    if (event.place.kind === "item" && event.place.object === id) return event.place.index;
  }
  const subscript = state
    .frameAt(state.depth)
    .variables.findLast((each) => each.indexes.some((use) => use.array === id && !use.depth));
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
  return cells;
}

function entryCells(state: State, object: HeapObject, cell: CellMaker, detail: Detail): Cell[] {
  const box = objectKey(object.id);
  const entries = object.entries(MOST_COUNTED);
  const shown = entries.length > detail.rows ? entries.slice(0, detail.rows - 1) : entries;
  const cells = shown.flatMap(({ key, slot }, index) => {
    if (object.type === "set") return cell(`${box}:${index}`, "", slot.value, slot);
    if (object.type !== "map") {
      const name = keyText(state, key);
      return cell(`${box}:${name}`, name, slot.value, slot);
    }
    if (referenceIn(key) === undefined) {
      return cell(`${box}:${index}`, formatValue(state, key, 40), slot.value, slot);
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

function titleOf({ type, name, length }: HeapObject): string {
  if (type === "block") return `block of ${length}`;
  if (type === "function") return name ? `${name}()` : "function";
  if (type === "array" || type === "ref") return type;
  return name || { map: "Map", set: "Set", object: "object", other: "object" }[type];
}

function statusOf({ type, life }: HeapObject, step: number): Box["status"] {
  if (life.freedAt !== undefined && life.freedAt <= step) return "freed";
  if (life.lostAt === undefined || life.lostAt > step) return undefined;
  return type === "block" ? "leaked" : "garbage";
}

export function objectBox(state: State, id: number, cell: CellMaker, detail: Detail): Box {
  const object = state.object(id);
  const indexed = object.type === "array" || object.type === "block";
  const status = statusOf(object, state.step);
  const cells = (indexed ? itemCells : entryCells)(state, object, cell, detail);
  return {
    key: objectKey(id),
    id,
    kind: indexed || object.type === "set" ? "list" : "record",
    title: shorten(titleOf(object), detail.characters + 6),
    address: detail.addresses ? addressOf(id) : undefined,
    isBlock: object.type === "block",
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
export function markSpareSlots(owner: Box, boxes: Map<number, Box>): void {
  const size = owner.cells.find((cell) => /^[_#]?(size|count|length|used)$/.test(cell.label));
  if (!size || owner.kind !== "record" || !/^\d+$/.test(size.text)) return;
  const [block, other] = owner.cells.flatMap((cell) => {
    const box = boxes.get(cell.target ?? -1);
    return box?.isBlock ? [box] : [];
  });
  if (!block || other || block.status) return;
  for (const cell of block.cells) {
    if (cell.kind !== "fold") cell.use = Number(cell.label) < Number(size.text) ? "used" : "spare";
  }
}
