/** The code of a pointer, which names the place that it leads to. */
import { NULL } from "../../../../trace/codes.ts";
import { WHOLE } from "../../../../trace/log.ts";
import type { Pointer } from "../../../../trace/state.ts";
import { FUNCTIONS } from "../../vm/blocks.ts";
import type { Cell } from "./cells.ts";
import type { Form } from "./forms.ts";
import type { Mirroring } from "./mirroring.ts";

type PointerKind = Pointer["pointerKind"];

/** `isWhole` names an element that is an object as itself, and not as a place in its array. */
export function pointerTo(
  mirror: Mirroring,
  cell: Cell,
  kind: PointerKind,
  isWhole: boolean,
  address = cell.address,
): number {
  if (!cell.isShown && !cell.isGone) mirror.show(cell);
  const { holder, inner } = cell;
  const real = mirror.realAddress(cell.block, address);
  return inner && (isWhole || holder.kind !== "items")
    ? mirror.writer.pointer(inner.id, WHOLE, real, kind)
    : mirror.writer.pointer(holder.id, cell.slot, real, kind);
}

/** An item that is not there: one past the end or further, or one whose vector has moved it. */
function itemOutside(
  { regions }: Mirroring,
  block: number,
  address: number,
  form: Form,
): [number, number] | undefined {
  const before = regions.find(block, address - form.size, form);
  if (before?.holder.kind === "items") return [before.holder.id, before.slot + 1];
  const { start = 0, cell, row } = regions.of(block) ?? {};
  const [holder, item] =
    cell?.form.kind === "array" ? [cell.inner, cell.form.item] : [row?.holder, row?.form];
  const index = (address - (cell?.address ?? start)) / form.size;
  const fits = holder && item?.key === form.key && Number.isInteger(index) && index >= 0;
  return fits ? [holder.id, index] : undefined;
}

function nodeCode(mirror: Mirroring, block: number): number {
  const cell = mirror.regions.lowest(block)?.cell;
  const isMember = cell?.holder.kind === "entries" || cell?.holder.kind === "items";
  return isMember ? pointerTo(mirror, cell, "iterator", false) : mirror.writer.scalar(0, "end()");
}

export function pointerCode(mirror: Mirroring, form: Form, block: number, address: number): number {
  const { writer, regions, link } = mirror;
  if (form.kind === "node") return nodeCode(mirror, block);
  if (block === 0 && address === 0) return NULL;
  const { item, pointerKind } = form;
  if (block === FUNCTIONS) {
    const callee = link.calleeAt({ block, address }) ?? "function";
    return writer.scalar(
      address,
      typeof callee === "string" ? callee : (callee.info?.name ?? "function"),
    );
  }
  if (!regions.of(block)) {
    const isLiteral = item.kind === "char" && link.globalAt(block)?.definition.isConstant;
    if (isLiteral) return mirror.scalars.terminated(block, address);
    mirror.adopt(form, block, address);
  }
  const cell = regions.find(block, address, item);
  if (cell) return pointerTo(mirror, cell, pointerKind, pointerKind === "alias", address);
  const real = mirror.realAddress(block, address);
  const outside = item.size > 0 ? itemOutside(mirror, block, address, item) : undefined;
  if (outside) return writer.pointer(...outside, real, pointerKind);
  // A cast, or a letter of a `string`.
  const around = regions.find(block, address);
  return around
    ? pointerTo(mirror, around, pointerKind, true, address)
    : writer.pointer(0, 0, real, pointerKind);
}
