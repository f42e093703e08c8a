export type InputValue = number | string;
export type InputKind = "numbers" | "words";

const MAX_INPUT_SIZE = 500;
const MAX_WORD_LENGTH = 40;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const TOKEN = /"[^"]*"|'[^']*'|[^\s,;]+/g;

/** Reads what a reader typed: values between commas or spaces, with or without brackets. */
export function parseValues(
  text: string,
  kind: InputKind = "numbers",
): { values: InputValue[] } | { error: string } {
  const tokens = text.replace(/^\s*[[{]|[\]}]\s*;?\s*$/g, "").match(TOKEN) ?? [];
  if (tokens.length > MAX_INPUT_SIZE) {
    return { error: `That is ${tokens.length} values, and the most is ${MAX_INPUT_SIZE}.` };
  }
  const values: InputValue[] = [];
  for (const token of tokens) {
    const parsed = kind === "numbers" ? parseNumber(token) : parseWord(token);
    if ("error" in parsed) return parsed;
    values.push(parsed.value);
  }
  return { values };
}

/** Reads the one value that a search looks for. */
export function parseTarget(text: string, kind: InputKind): Parsed {
  const parsed = parseValues(text, kind);
  if ("error" in parsed) return parsed;
  if (parsed.values.length === 1) return { value: parsed.values[0] };
  return { error: `Give one ${kind === "numbers" ? "number" : "word"} to search for.` };
}

/** The text that `parseValues` reads back as these values. */
export function writeValues(values: InputValue[]): string {
  return values.map(writeValue).join(", ");
}

export function isAscending(values: InputValue[]): boolean {
  return values.every((value, index) => index === 0 || values[index - 1] <= value);
}

type Parsed = { value: InputValue } | { error: string };

function parseNumber(token: string): Parsed {
  // Numbers copied from a typeset page have a true minus sign.
  const plain = token.replace("−", "-");
  if (!NUMBER.test(plain)) return { error: `${quote(token)} is not a number.` };
  const value = Number(plain);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return { error: `${quote(token)} is too large.` };
  return { value: value === 0 ? 0 : value };
}

function parseWord(token: string): Parsed {
  const value = token.replace(/^(["'])(.*)\1$/, "$2");
  if (value.length <= MAX_WORD_LENGTH) return { value };
  return { error: `${quote(value)} is longer than ${MAX_WORD_LENGTH} letters.` };
}

function writeValue(value: InputValue): string {
  if (typeof value === "number" || /^[^\s,;"'[\]{}]+$/.test(value)) return String(value);
  return value.includes('"') ? `'${value}'` : `"${value}"`;
}

function quote(token: string): string {
  return `“${token.length > 20 ? `${token.slice(0, 20)}…` : token}”`;
}
