/** A string that the program indexes, as a row of letters. */
import { indexedStrings, lettersRead } from "../../../trace/insight/strings.ts";
import type { State, Value } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { MAX_COLUMNS } from "./extent.ts";
import { outsideItem, placeKey, type Item, type Row } from "./items.ts";
import { findMarkers } from "./markers.ts";

/** Above the id of any array, so that no key is shared. */
const FIRST_ID = 2 ** 24;

/** A space would leave its box looking empty, and half of an emoji cannot be drawn. */
const labelOf = (letter: string): string =>
  letter === " " ? "␣" : letter === '"' ? letter : JSON.stringify(letter).slice(1, -1);

export function letterRows(trace: Trace, state: State): Row[] {
  const strings = indexedStrings(trace, state);
  if (strings.length === 0) return [];
  const reads = lettersRead(trace, state.step);
  const isTested = (value: Value): boolean =>
    state.events.some(
      (event) => event.kind === "compare" && [event.left.value, event.right.value].includes(value),
    );
  return strings.map(({ name, text, indexedBy }, row): Row => {
    const id = FIRST_ID + row;
    const columns = Math.min(text.length, MAX_COLUMNS);
    const own = reads.filter((read) => read.name === name);
    const before = textBefore(state, name, text);
    const items = text
      .slice(0, columns)
      .split("")
      .map((letter, column): Item => {
        const isCompared = own.some(({ index, value }) => index === column && isTested(value));
        const tone = letter !== before[column] ? "written" : isCompared ? "compared" : "plain";
        const key = placeKey(id, column);
        // With no value it has no bar.
        return {
          key,
          identity: 0,
          value: null,
          label: labelOf(letter),
          column,
          form: "solid",
          tone,
        };
      });
    const missed = own.find(({ value }) => value === undefined);
    if (missed && !Number.isNaN(missed.index)) items.push(outsideItem(id, missed.index, columns));
    const markers = findMarkers(state, columns, (variable) => indexedBy.has(variable.name));
    return {
      id,
      name,
      length: text.length,
      columns,
      isFreed: false,
      isSorted: false,
      items,
      markers,
    };
  });
}

/** What a string was before this step changed some of its letters. */
function textBefore({ events }: State, name: string, text: string): string {
  for (const event of events) {
    if (event.kind !== "write" || event.value !== text || typeof event.previous !== "string")
      continue;
    if (event.label === name || event.label.startsWith(`${name}[`)) return event.previous;
  }
  return text;
}
