/**
 * A typed list of numbers. A comma may divide values, group thousands or be a decimal point, and a
 * list that does not show which is refused with the ways to write it.
 */
import type { Refusal } from "../../../trace/input-values.ts";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DECIMAL_COMMA = /^[+-]?(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+$/;
const DOTTED_THOUSANDS = /^[+-]?[1-9]\d{0,2}(\.000)+$/;
const SPACED_THOUSANDS = /^[+-]?[1-9]\d{0,2}( \d{3})+$/;
/** Nobody who lists a zero writes it as 000. */
const ROUND_THOUSANDS = /^[+-]?[1-9]\d{0,2}(,000)+$/;

type Comma = "divides" | "groups" | "is-point";

/** With `isOne` the text should be a single number, so no comma in it divides values. */
export function parseNumbers(typed: string, isOne = false): { values: number[] } | Refusal {
  // Typeset pages have true minus signs or dashes, and thin spaces between thousands.
  const text = typed
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/(?<=\d)[\u2009\u202f](?=\d{3}\b)/g, "")
    .replace(/[^\S\t]/g, " ");
  const words = text.match(/[^\s,;]+(,[^\s,;]+)*/g) ?? [];
  const spaced = spacedThousands(text);
  if (spaced) return unclear(spaced, spaced.replaceAll(" ", ""), spaced.replaceAll(" ", ", "));
  const comma = meaningOfCommas(words, isOne || /[;\t]/.test(text));
  if (typeof comma !== "string") return comma;

  const values: number[] = [];
  for (const word of comma === "divides" ? words.flatMap((each) => each.split(",")) : words) {
    if (DOTTED_THOUSANDS.test(word)) {
      return unclear(word, word.replaceAll(".", ""), word.split(".")[0]);
    }
    const plain = comma === "is-point" && word.includes(",") ? withPoint(word) : ungrouped(word);
    if (!NUMBER.test(plain)) return { error: `${quote(word)} is not a number.` };
    const value = Number(plain);
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return { error: `${quote(word)} is too large.` };
    values.push(value === 0 ? 0 : value);
  }
  return { values };
}

const ungrouped = (word: string): string => word.replaceAll(",", "");
const withPoint = (word: string): string => word.replaceAll(".", "").replace(",", ".");

/** Such as `1 200` in a list that something else divides, or `1 000` in any. */
function spacedThousands(text: string): string | undefined {
  const parts = text.split(/[,;\t]/).flatMap((part) => part.trim() || []);
  const whole = parts.length > 1 ? parts.find((part) => SPACED_THOUSANDS.test(part)) : undefined;
  return whole ?? /\b[1-9]\d{0,2}( 000)+\b/.exec(text)?.[0];
}

/** What the commas inside `words` mean. Where semicolons or tabs divide values, commas do not. */
function meaningOfCommas(words: string[], isDivided: boolean): Comma | Refusal {
  const joined = words.filter((word) => word.includes(","));
  if (joined.every((word) => ROUND_THOUSANDS.test(word))) return "groups";
  const canGroup = joined.every((word) => THOUSANDS.test(word));
  const canBePoint = joined.every((word) => DECIMAL_COMMA.test(word));
  // A leading zero is a sign that the digits go on from those before the comma.
  const padded = joined.find((word) => /^[^0].*,0\d/.test(word));

  if (isDivided && canGroup !== canBePoint) return canGroup ? "groups" : "is-point";
  if (!isDivided) {
    if (canGroup && words.length > 1 && (padded || joined.length > 1)) return "groups";
    if (!padded && (words.length === 1 || !(canGroup || canBePoint))) return "divides";
  }
  const word = padded ?? joined[0];
  const readings = [
    ...(THOUSANDS.test(word) ? [ungrouped(word)] : []),
    ...(DECIMAL_COMMA.test(word) ? [withPoint(word)] : []),
    ...(isDivided && canGroup ? [] : [word.replaceAll(",", ", ")]),
  ];
  if (readings.length > 1) return unclear(word, ...readings);
  const fix = "Put a space after each comma between values, and no comma inside a number.";
  return { error: `The commas in ${quote(word)} are unclear. ${fix}` };
}

function unclear(word: string, ...readings: string[]): Refusal {
  const ways = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(readings.map(quote));
  return { error: `${quote(word)} could mean ${ways}. Write the one that you mean.` };
}

export function quote(word: string): string {
  return `“${word.length > 20 ? `${word.slice(0, 20)}…` : word}”`;
}
