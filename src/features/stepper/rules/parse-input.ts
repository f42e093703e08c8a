import type { InputKind, InputValue, Refusal } from "../../../trace/input-values.ts";
import { parseNumbers, quote } from "./parse-numbers.ts";

const MAX_INPUT_SIZE = 500;
const MAX_WORD_LENGTH = 40;
/** Room for the most words at their longest, in quotes. */
const MAX_TEXT_LENGTH = 25_000;
const WORD = /"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|[^\s,;]+/g;

type Parsed = { values: InputValue[] } | Refusal;

/** Reads what a reader typed: values between commas or spaces, with or without brackets. */
export function parseValues(text: string, kind: InputKind = "numbers", isOne = false): Parsed {
  if (text.length > MAX_TEXT_LENGTH) {
    return { error: `That is too long. The most is ${MAX_INPUT_SIZE} values.` };
  }
  // Pasted text can carry invisible marks, such as those for the direction of writing.
  const list = text
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^[[{]|[\]}]\s*;?$/g, "");
  const parsed = kind === "numbers" ? parseNumbers(list, isOne) : parseWords(list);
  if ("error" in parsed || parsed.values.length <= MAX_INPUT_SIZE) return parsed;
  return { error: `That is ${parsed.values.length} values, and the most is ${MAX_INPUT_SIZE}.` };
}

/** Reads the one value that a search looks for. */
export function parseTarget(text: string, kind: InputKind): { value: InputValue } | Refusal {
  const parsed = parseValues(text, kind, true);
  if ("error" in parsed) return parsed;
  if (parsed.values.length === 1) return { value: parsed.values[0] };
  return { error: `Give one ${kind === "numbers" ? "number" : "word"} to search for.` };
}

export function isAscending(values: InputValue[]): boolean {
  return values.every((value, index) => index === 0 || values[index - 1] <= value);
}

function parseWords(text: string): Parsed {
  const values = (text.match(WORD) ?? []).map((word) =>
    /^(".*"|'.*'|“.*”|‘.*’)$/.test(word) ? word.slice(1, -1) : word,
  );
  const long = values.find((word) => word.length > MAX_WORD_LENGTH);
  return long ? { error: `${quote(long)} is longer than ${MAX_WORD_LENGTH} letters.` } : { values };
}
