/** Where a pointer's arrow ends, and which cells have second names. */
import { pointee } from "../../../../trace/narration-pointers.ts";
import { nameOfKey, nameOfPointee, rootOf, standingOf } from "../../../../trace/places.ts";
import type { Place, Pointer, State } from "../../../../trace/state.ts";
import { objectKey, placeKey, shortAddress, shorten } from "./keys.ts";
import { allCells, type Box, type Cell, type Detail } from "./snapshot.ts";

type Aim = Pick<Cell, "kind" | "text" | "target" | "at" | "place">;

/** The place that is pointed at, unless it is a box of its own. */
function placeOf(state: State, { place, object }: Pointer): Place | undefined {
  if (object === undefined) return place;
  const owner = state.object(object).layout?.owner;
  return owner && (place ?? owner);
}

export function aim(state: State, pointer: Pointer, detail: Detail): Aim {
  const standing = standingOf(state, pointer);
  const address = shortAddress(pointer.address);
  const text = detail.addresses ? address : "";
  if (standing === "unknown") return { kind: "value", text: address };
  if (standing === "ended" || standing === "moved")
    return { kind: "dangling", text: text || "dangling" };
  const place = placeOf(state, pointer);
  const within = place?.kind === "variable" ? undefined : (place?.object ?? pointer.object);
  const root = within === undefined ? undefined : rootOf(state, within);
  const target = root && "id" in root ? root.id : undefined;
  if (!place || standing === "freed") return { kind: "pointer", text, target };
  const words = pointee(state, pointer).replaceAll("`", "");
  const at = placeKey(state, place);
  if (pointer.pointerKind === "alias") {
    // A field in the heap has no one name: each call of a recursion would mean another by `root->left`.
    const field =
      target !== undefined && place.kind === "entry" ? `.${nameOfKey(place.key)}` : undefined;
    const name = shorten(field ?? nameOfPointee(state, pointer) ?? words, detail.characters);
    return { kind: "alias", text: `is ${name}`, target, at, place: words };
  }
  return {
    kind: "pointer",
    text,
    target,
    at,
    place: standing === "past-end" ? `${words}, one past the end` : words,
  };
}

/** Joins up the pointers and second names among all that is drawn. */
export function connect(state: State, boxes: Box[], detail: Detail): void {
  const cells = boxes.flatMap((box) => allCells(box.cells));
  const aimed = cells.filter(({ at }) => at !== undefined);
  if (aimed.length === 0) return;
  const byKey = new Map(cells.map((cell) => [cell.key, cell]));
  const lists = [...boxes, ...cells.flatMap(({ inner }) => inner ?? [])].filter(
    ({ kind }) => kind === "list",
  );
  for (const { id, cells: items } of lists) {
    const { length } = state.object(id);
    const key = `${objectKey(id)}:${length}`;
    if (byKey.has(key) || !aimed.some(({ at }) => at === key)) continue;
    const end: Cell = { key, label: String(length), text: "", kind: "end" };
    items.push(end);
    byKey.set(key, end);
  }
  for (const cell of aimed) {
    const found = byKey.get(cell.at ?? "");
    if (cell.kind === "alias") {
      const names = new Set([...(found?.aliases ?? []), cell.label]);
      if (cell.text === `is ${cell.label}`) {
        // Both have one name, so what is left to say is where the other one is.
        const home = boxes.find(({ cells }) => found && cells.includes(found));
        cell.text = home ? `in ${home.title}` : "in a caller";
      } else if (found) found.aliases = [...names].slice(-2);
    } else if (!found) {
      const text = cell.text || `→ ${shorten(cell.place ?? "", detail.characters)}`;
      Object.assign(cell, { kind: "cut", text, at: undefined, target: undefined });
    }
  }
}
