/** Follows elements through the language's own methods, whose insides are not traced. */
import { EMPTY, FALSE, TRUE } from "../../../trace/codes.ts";
import { filledIndexes, isIndexed, itemAt, itemsIn, type Heap } from "./heap.ts";
import { UNKNOWN, computedFrom } from "../../record/provenance.ts";
import { matchByValue, type Provenance, type Shadow } from "./provenance.ts";
import type { Tape } from "../../record/tape.ts";

type Items = (Provenance | undefined)[];

/** A call whose arguments have been worked out, and which has not come back. */
export interface PendingCall {
  site: number;
  method?: string;
  /** The code of `method`, if the built-in named itself. */
  nameCode?: number;
  receiver?: Provenance;
  /** The receiver, if it is an array, a `Map` or a `Set`. */
  collection?: Shadow;
  args: Items;
  /** How many of the program's functions it has called, and what they returned. */
  entered: number;
  returns: Provenance[];
  /** The element last given to a callback. */
  current?: Provenance;
  /** What it took out of its receiver. */
  removed?: Items;
  /** Whether its Builtin record has been written. */
  isLogged: boolean;
}

const CALLS_BACK = /^(forEach|map|flatMap|filter|some|every|find(Last)?(Index)?|reduce(Right)?)$/;

/** The methods that only copy elements out, and how many of their arguments are positions. */
const POSITIONS = new Map<string | undefined, number>(
  Object.entries({ toReversed: 0, toSpliced: 2, slice: 2, with: 1 }),
);

/** Runs such a method on provenances in place of values, which shows where each element goes. */
function applyToProvenance({ method = "", args }: PendingCall, items: Items, tape: Tape): unknown {
  const positions = POSITIONS.get(method) ?? 0;
  const given = args.map((arg, at) => (at < positions ? tape.numberOf(arg?.code ?? EMPTY) : arg));
  return (items as unknown as Record<string, (...args: unknown[]) => unknown>)[method](...given);
}

/** The arguments that an array method gives its callback this time, if it is that kind of method. */
export function callbackArguments(call: PendingCall): Items | undefined {
  const { collection, method = "" } = call;
  if (!collection || !CALLS_BACK.test(method)) return undefined;
  const isReduce = method.startsWith("reduce");
  const itemFor = (turn: number): Provenance | undefined =>
    itemAt(collection, /Last|Right/.test(method) ? collection.items.length - 1 - turn : turn);
  const startsFromItem = isReduce && call.args.length < 2;
  call.current = itemFor(call.entered + (startsFromItem ? 1 : 0));
  if (!isReduce) return [call.current];
  return [call.returns.at(-1) ?? (startsFromItem ? itemFor(0) : call.args[1]), call.current];
}

/** A change to an array: from `start` on, `added` items stand where `removed` items did. */
export interface Splice {
  start: number;
  removed: number;
  added: number;
  /** The sandbox could not tell which part changed, and described it all. */
  isWhole?: boolean;
}

/** Where each item came from that a built-in put into an array. `codes` are their values. */
export function itemsAdded(
  name: string,
  call: PendingCall | undefined,
  array: Shadow,
  { start, removed, added, isWhole }: Splice,
  codes: number[],
  tape: Tape,
): Items {
  const before = itemsIn(array, start, start + removed);
  if (call) call.removed = before;
  if (name === "reverse") return before.reverse();
  if (name === "fill")
    return codes.map((code, at) => (before[at]?.code === code ? before[at] : undefined));
  if (isWhole || !call) return matchByValue(codes, before);
  if (name === "push" || name === "unshift") return call.args;
  if (name === "splice") return call.args.slice(2);
  if (name !== "copyWithin") return matchByValue(codes, before);
  const given = Math.trunc(tape.numberOf(call.args[1]?.code ?? EMPTY) ?? 0);
  const from = given < 0 ? Math.max(array.items.length + given, 0) : given;
  return itemsIn(array, from, from + added);
}

function spreadOut(values: Items, heap: Heap): Items {
  return values.flatMap((value) => {
    const shadow = heap.use(value?.code ?? EMPTY);
    return shadow ? [value, ...contentsOf(shadow)] : [value];
  });
}

export function contentsOf(shadow: Shadow): Items {
  return isIndexed(shadow)
    ? filledIndexes(shadow.items).map((index) => itemAt(shadow, index))
    : [...(shadow.entries?.values() ?? [])];
}

/** Where the items of a new array that a built-in returned came from. */
export function itemsOfResult(call: PendingCall, result: Shadow, heap: Heap, tape: Tape): Items {
  const { collection, method } = call;
  if (collection?.type === "array" || collection?.type === "block") {
    if (method === "map") return call.returns;
    if (method === "filter" && call.returns.every(({ code }) => code === TRUE || code === FALSE)) {
      // Matching by value could take one of two equal elements for the other.
      const tested = contentsOf(collection);
      if (tested.length === call.returns.length) {
        return tested.filter((_, at) => call.returns[at].code === TRUE);
      }
    }
    if (method === "splice") return call.removed ?? [];
    if (POSITIONS.has(method)) return applyToProvenance(call, collection.items, tape) as Items;
  }
  const inputs =
    method === "flatMap"
      ? call.returns
      : [...(collection ? contentsOf(collection) : []), ...call.args];
  const codes = contentsOf(result).map((item) => item?.code ?? EMPTY);
  return matchByValue(codes, spreadOut(inputs, heap));
}

/** Where any other result of a built-in came from. */
export function sourceOfResult(
  call: PendingCall,
  code: number,
  heap: Heap,
  tape: Tape,
): Provenance | undefined {
  const { collection, method = "", receiver, args } = call;
  if (!collection) {
    if (method === "min" || method === "max") return args.find((arg) => arg?.code === code);
    return computedFrom(
      [receiver, ...args].map((part) => part ?? UNKNOWN),
      method === "localeCompare",
    );
  }
  if (method === "get") return heap.lookUp(collection, args[0]?.code ?? EMPTY);
  if (!isIndexed(collection)) return undefined;
  if (method === "pop" || method === "shift") return call.removed?.[0];
  if (method === "at") {
    const index = Math.trunc(tape.numberOf(args[0]?.code ?? EMPTY) ?? 0);
    return itemAt(collection, index < 0 ? collection.items.length + index : index);
  }
  if (method === "find" || method === "findLast") return call.current;
  return method.startsWith("reduce") ? call.returns.at(-1) : undefined;
}

/** How many elements that count `indexOf`, `lastIndexOf` or `includes` looked at. */
export function elementsVisited({ collection, method, args }: PendingCall, tape: Tape): number {
  if (!collection || !/^(indexOf|lastIndexOf|includes)$/.test(method ?? "")) return 0;
  const { items } = collection;
  const direction = method === "lastIndexOf" ? -1 : 1;
  const given = Math.trunc(tape.numberOf(args[1]?.code ?? EMPTY) ?? Math.min(direction, 0));
  const start = given < 0 ? items.length + given : given;
  let visited = 0;
  let index = direction > 0 ? Math.max(start, 0) : Math.min(start, items.length - 1);
  for (; index >= 0 && index < items.length; index += direction) {
    if (items[index]?.origin) visited++;
    if (items[index]?.code === args[0]?.code) break;
  }
  return visited;
}
