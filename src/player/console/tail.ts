import type { Outcome } from "../../trace/outcome.ts";
import { RESET, spansOf, type Span } from "./ansi.ts";

const MAX_SPANS = 4000;

/** The end of an output, in at most `room` characters, from the start of a line if it has one. */
export function tail(
  output: string,
  typed: Outcome["typed"] | undefined,
  room: number,
): { spans: Span[]; isCut: boolean } {
  // What comes before a reset cannot colour what follows it. Codes take room, hence the margin.
  const from = Math.max(0, output.lastIndexOf(RESET, output.length - 4 * room));
  const all = spansOf(output, typed, from);
  const spans: Span[] = [];
  for (const { text, classes } of all.slice(-MAX_SPANS).reverse()) {
    if (room > 0) spans.push({ text: text.slice(-room), classes });
    room -= text.length;
  }
  spans.reverse();
  const isCut = from > 0 || room < 0 || all.length > MAX_SPANS;
  // Half of a line would read as something that the program printed.
  const first = isCut ? spans.findIndex(({ text }) => text.includes("\n")) : -1;
  if (first < 0) return { spans, isCut };
  const whole = spans.slice(first);
  whole[0] = { ...whole[0], text: whole[0].text.replace(/^[^\n]*\n/, "") };
  return { spans: whole.some(({ text }) => text) ? whole : spans, isCut };
}
