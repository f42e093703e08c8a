/** The strings that a program indexes. `Subscript`, in program-map.ts, says how a trace records them. */
import { KIND_BITS, Kind, RECORD_LENGTHS, Step } from "../log.ts";
import { INDEXING_METHOD, type ProgramMap, type Site } from "../program-map.ts";
import type { Frame, Slot, State, Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import { objectOf } from "../values.ts";
import { framesOf } from "./lookup.ts";

export interface IndexedString {
  /** As the program writes it: `word`, or `game.word`. */
  name: string;
  text: string;
  /** The variables that are, or feed, its subscripts. */
  indexedBy: Set<string>;
}

/** Strings of calls further out than this are of no interest, and a deep stack is slow to read. */
const FRAMES_LOOKED_AT = 3;
const FIELDS_LOOKED_AT = 20;

/** What a site indexes, if it is a subscript. */
function indexedAt({ sites }: ProgramMap, { base, property, text }: Site): string | undefined {
  const isSubscript = property === undefined ? text !== undefined : INDEXING_METHOD.test(property);
  if (!isSubscript) return undefined;
  return typeof base === "number" ? sites[base].text : base;
}

const subscriptsByProgram = new WeakMap<ProgramMap, Map<string, Set<string>>>();

/** Everything that a program indexes, by name, with the variables that it indexes each by. */
function subscriptsOf(program: ProgramMap): Map<string, Set<string>> {
  const known = subscriptsByProgram.get(program);
  if (known) return known;
  const { sites, variables } = program;
  const found = new Map(sites.map((site) => [indexedAt(program, site) ?? "", new Set<string>()]));
  for (const { name, indexes = [] } of variables) {
    for (const { variable, fields, depth } of indexes) {
      const path = [variables[variable].name, ...fields].join(".");
      if (depth === 0) found.set(path, (found.get(path) ?? new Set<string>()).add(name));
    }
  }
  subscriptsByProgram.set(program, found);
  return found;
}

function namedSlots(state: State, frame: Frame, paths: string[]): (Slot & { name: string })[] {
  return [...frame.variables, ...frame.captured].flatMap((variable) => {
    const { name, value } = variable;
    const owner = paths.some((path) => path.startsWith(`${name}.`)) && objectOf(state, value);
    if (!owner) return [variable];
    return owner
      .entries(FIELDS_LOOKED_AT)
      .map(({ key, slot }) => ({ ...slot, name: `${name}.${String(key)}` }));
  });
}

/** Those of the innermost calls. One that was passed inwards is listed once, by its inner name. */
export function indexedStrings(trace: Trace, state: State): IndexedString[] {
  const subscripts = subscriptsOf(trace.store.program);
  const paths = [...subscripts.keys()];
  const found: IndexedString[] = [];
  for (const frame of framesOf(state).slice(0, FRAMES_LOOKED_AT)) {
    if (frame === state.stack[0] && trace.input !== undefined) break;
    const inner = found.map(({ text }) => text);
    for (const { name, value: text } of namedSlots(state, frame, paths)) {
      const indexedBy = typeof text === "string" && subscripts.get(name);
      if (!indexedBy || inner.includes(text) || found.some((other) => other.name === name))
        continue;
      found.push({ name, text, indexedBy });
    }
  }
  return found;
}

/** The letters that a step read, by the name of their string. An index may lie outside it. */
export function lettersRead(
  { store }: Trace,
  step: number,
): { name: string; index: number; value: Value }[] {
  const reads = [];
  const end = store.column(step, Step.LogEnd);
  let at = step > 0 ? store.column(step - 1, Step.LogEnd) : end;
  for (; at < end; at += RECORD_LENGTHS[store.kind(at)]) {
    if (store.kind(at) !== Kind.Read || store.log.get(at + 1) !== 0) continue;
    const name = indexedAt(store.program, store.program.sites[store.log.get(at) >> KIND_BITS]);
    const [index, value] = [2, 3].map((field) => store.decode(store.log.get(at + field)));
    if (name && typeof index === "number") reads.push({ name, index, value });
  }
  return reads;
}
