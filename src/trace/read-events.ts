import { EMPTY } from "./codes.ts";
import { formatPrimitive } from "./format.ts";
import { CompareFlag, ENDINGS, KIND_BITS, Kind, RECORD_LENGTHS } from "./log.ts";
import type { Label } from "./program-map.ts";
import { functionOf, readArguments } from "./read-frames.ts";
import { placeOfKey, placeOfSlot, typeOf, typeOfSlot } from "./read-places.ts";
import type { Operand, StepEvent, Value } from "./state.ts";
import type { IndexedLog } from "./indexed-log.ts";

/** No picture draws more of an array. */
const LISTED_MOVES = 500;

/** A move, as a write of each item. */
function readMove(store: IndexedLog, at: number): StepEvent[] {
  const [object, from, to, count] = store.log.slice(at + 1, at + 5);
  const writes: StepEvent[] = [];
  for (let item = 0; item < Math.min(count, LISTED_MOVES); item++) {
    const moved = store.lastStore(object, from + item, at);
    if (store.codeOf(moved) === EMPTY) continue;
    const { value, identity } = store.slot(moved);
    writes.push({
      kind: "write",
      label: "",
      place: { kind: "item", object, index: to + item },
      value,
      previous: store.decode(store.code(object, to + item, at)),
      identity,
      from: { kind: "item", object, index: from + item },
      declares: false,
    });
  }
  return writes;
}

export function readComparison(
  store: IndexedLog,
  at: number,
  labelOf: (label: Label | undefined) => string,
): StepEvent & { kind: "compare" } {
  const field = (index: number): number => store.log.get(at + index);
  const site = store.program.sites[field(0) >> KIND_BITS];
  const operand = (side: number): Operand => ({
    label: labelOf(site.operands?.[side]),
    value: store.decode(field(2 + 2 * side)),
    identity: field(3 + 2 * side),
  });
  const pair: [number, number] =
    store.kind(at) === Kind.Compare ? [field(3), field(5)] : [field(6), field(7)];
  return {
    kind: "compare",
    operator: site.operator ?? "===",
    left: operand(0),
    right: operand(1),
    result: (field(1) & CompareFlag.Result) !== 0,
    elements: field(1) & CompareFlag.OfElements ? pair : undefined,
    counted: (field(1) & CompareFlag.Counted) !== 0,
  };
}

/** The events among the records from offset `start` up to `end`. */
export function readEvents(store: IndexedLog, start: number, end: number): StepEvent[] {
  const { log, program } = store;
  /** The key that each member expression last had. */
  const keys = new Map<number, Value>();

  function labelOf(label: Label | undefined): string {
    if (typeof label !== "number") return label ?? "";
    const { base, property, isArrow, text = "" } = program.sites[label];
    if (property !== undefined) return `${labelOf(base)}${isArrow ? "->" : "."}${property}`;
    if (base === undefined || !keys.has(label)) return text;
    return `${labelOf(base)}[${formatPrimitive(keys.get(label))}]`;
  }

  function eventAt(at: number): StepEvent | undefined {
    const field = (index: number): number => log.get(at + index);
    const value = (index: number): Value => store.decode(field(index));
    const siteId = field(0) >> KIND_BITS;
    const site = program.sites[siteId];
    const kind = store.kind(at);
    switch (kind) {
      case Kind.Read: {
        keys.set(siteId, value(2));
        if (field(1) === 0) return undefined;
        const place = placeOfKey(store, field(1), value(2));
        return { kind: "read", label: labelOf(siteId), place, value: value(3), identity: field(4) };
      }
      case Kind.Write: {
        const place = placeOfSlot(store, field(1), field(2));
        if (place.kind !== "variable") keys.set(siteId, "index" in place ? place.index : place.key);
        const label = labelOf(siteId);
        if (field(3) === EMPTY) return { kind: "delete", label, place };
        return {
          kind: "write",
          label,
          place,
          value: value(3),
          previous: store.decode(store.code(field(1), field(2), at)),
          identity: field(4),
          from: field(5) === 0 ? undefined : placeOfSlot(store, field(5), field(6)),
          declares: site.declares ?? false,
          type: typeOfSlot(store, field(1), field(2)),
        };
      }
      case Kind.Compare:
      case Kind.CompareDifference:
        return readComparison(store, at, labelOf);
      case Kind.Passed:
      case Kind.Failed: {
        const { test = "if", text = "" } = site;
        return { kind: "test", test, text, result: kind === Kind.Passed };
      }
      case Kind.Call: {
        const { name, role } = functionOf(store, at);
        return { kind: "call", name, frame: -field(1), parameters: readArguments(store, at), role };
      }
      case Kind.Return: {
        const { name, role, returns: type } = functionOf(store, field(1));
        const frame = -log.get(field(1) + 1);
        return { kind: "return", name, frame, value: value(2), how: ENDINGS[field(3)], type, role };
      }
      case Kind.Create: {
        const type = typeOf(store, field(1));
        if (type === "cell" || type === "function") return undefined;
        const isAllocated = type === "block" || store.shapeOf(field(1))?.allocator;
        return { kind: isAllocated ? "alloc" : "create", object: field(1) };
      }
      case Kind.Free:
        return { kind: "free", object: field(1) };
      case Kind.Builtin: {
        const [name, label] = [String(value(2) ?? site.property), labelOf(site.base)];
        return { kind: "builtin", name, label, object: field(1), comparisons: field(3) };
      }
      case Kind.Output:
        return { kind: "output", text: store.output.slice(field(1), field(2)) };
      case Kind.Input:
        return { kind: "input", text: store.typed[field(1)].text };
      case Kind.Throw:
        return { kind: "throw", value: value(1) };
      default:
        return undefined;
    }
  }

  const events: StepEvent[] = [];
  for (let at = start; at < end; at += RECORD_LENGTHS[store.kind(at)]) {
    const event = eventAt(at);
    if (event) events.push(event);
    else if (store.kind(at) === Kind.Move) events.push(...readMove(store, at));
  }
  return events;
}
