import { formatValue } from "../../../trace/format.ts";
import type { State, StepEvent, Value } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { hasItems, referenceIn } from "../../../trace/values.ts";

export interface BlockRow {
  id: number;
  role: "data" | "new block" | "freed";
  /** "" for a slot that was never written. */
  slots: string[];
  written?: number;
  read?: number;
}

/** The array at one step of a press at which something happened to it. */
export interface Moment {
  size: number;
  capacity: number;
  rows: BlockRow[];
  caption: string;
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `array` is a variable of the top level, or a parameter of the function that was called. */
function fieldsOf(state: State): Map<Value, Value> | undefined {
  const frames = [...state.stack.slice(0, 2), state.returning];
  const variables = frames.flatMap((frame) => frame?.variables ?? []);
  const id = referenceIn(variables.find(({ name }) => name === "array")?.value);
  if (id === undefined) return undefined;
  return new Map(
    state
      .object(id)
      .entries()
      .map(({ key, slot }) => [key, slot.value]),
  );
}

/** Any store outside the array's own block copies one of its values, whatever way the value took. */
function workOf(state: State, event: StepEvent): "copies" | "moves" | undefined {
  if (event.kind !== "write" || event.place.kind !== "item") return undefined;
  if (event.place.object !== referenceIn(fieldsOf(state)?.get("data"))) return "copies";
  return event.from?.kind === "item" ? "moves" : undefined;
}

function captionOf(state: State, event: StepEvent): string | undefined {
  if (event.kind === "alloc")
    return `Allocate a new block of ${counted(state.object(event.object).length, "slot")}.`;
  if (event.kind === "free" && hasItems(state.object(event.object)))
    return `Free the block of ${counted(state.object(event.object).length, "slot")}.`;
  if (event.kind !== "write" || event.place.kind !== "item") return undefined;
  const { place, from } = event;
  const value = formatValue(state, event.value);
  if (workOf(state, event) === "copies") return `Copy ${value} to the new block.`;
  if (from?.kind !== "item") return `Store ${value} in slot ${place.index}.`;
  return `Move ${value} from slot ${from.index} to slot ${place.index}.`;
}

function momentAt(trace: Trace, state: State, caption: string): Moment {
  const fields = fieldsOf(state);
  const data = referenceIn(fields?.get("data"));
  const rows = trace.blocks.flatMap(({ id, life }): BlockRow[] => {
    const freedAt = life.freedAt ?? Infinity;
    if (life.bornAt > state.step || (freedAt < state.step && id !== data)) return [];
    if (!hasItems(state.object(id))) return [];
    const role = freedAt <= state.step ? "freed" : id === data ? "data" : "new block";
    const row: BlockRow = { id, role, slots: [] };
    for (const { value } of state.object(id).items()) {
      row.slots.push(typeof value === "number" && role !== "freed" ? String(value) : "");
    }
    for (const event of state.events) {
      if (event.kind !== "read" && event.kind !== "write") continue;
      if (event.place.kind !== "item" || event.place.object !== id) continue;
      row[event.kind === "read" ? "read" : "written"] = event.place.index;
    }
    return [row];
  });
  // A destructor need not clear the fields of an array that is about to go.
  const isGone = rows.every(({ role }) => role === "freed");
  return {
    size: isGone ? 0 : Number(fields?.get("size")),
    capacity: isGone ? 0 : Number(fields?.get("capacity")),
    rows,
    caption,
  };
}

function summary(copies: number, moves: number, returned: string | undefined): string {
  const work = [
    copies && `copied ${counted(copies, "value")}`,
    moves && `moved ${counted(moves, "value")}`,
  ];
  const done = work.filter(Boolean).join(" and ") || "copied nothing";
  return `${done}${returned === undefined ? "" : `, and returned ${returned}`}.`;
}

/**
 * What a press did, read from its trace as far as the top level's `lastLine`. The last moment is how
 * it left the array.
 */
export function momentsOf(trace: Trace, code: string, lastLine = Infinity): Moment[] {
  const moments: Moment[] = [];
  const work = { copies: 0, moves: 0 };
  let last = trace.at(0);
  let returned: Value;
  for (let step = 1; step <= trace.steps; step++) {
    const state = trace.at(step);
    if (state.stack[0].line > lastLine) break;
    last = state;
    for (const event of state.events) {
      if (event.kind === "return" && state.stack.length === 1) returned = event.value;
      const kind = workOf(state, event);
      if (kind) work[kind]++;
      const caption = captionOf(state, event);
      if (caption && fieldsOf(state)) moments.push(momentAt(trace, state, caption));
    }
  }
  const result = typeof returned === "number" ? String(returned) : undefined;
  return [
    ...moments,
    momentAt(trace, last, `\`${code.slice(0, -1)}\` ${summary(work.copies, work.moves, result)}`),
  ];
}
