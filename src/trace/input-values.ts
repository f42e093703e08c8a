export type InputValue = number | string;
export type InputKind = "numbers" | "words";

/** Why typed input was not taken, in sentences for the reader. */
export interface Refusal {
  error: string;
}

/** The text that `parseValues` reads back as these values. */
export function writeValues(values: InputValue[]): string {
  return values.map(writeValue).join(", ");
}

function writeValue(value: InputValue): string {
  if (typeof value === "number" || /^[^\s,;"'[\]{}]+$/.test(value)) return String(value);
  return value.includes('"') ? `'${value}'` : `"${value}"`;
}
