/** The fields of a `tm`, in order. */
export const TIME_FIELDS = [
  "second",
  "minute",
  "hour",
  "day",
  "month",
  "year",
  "weekday",
  "yearDay",
] as const;
export type TimeField = (typeof TIME_FIELDS)[number];
type Fields = (field: TimeField) => number;

const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

/** Conversions that stand for other text, in the "C" locale. */
const EXPANSIONS: Record<string, string> = {
  c: "%a %b %e %T %Y",
  D: "%m/%d/%y",
  x: "%D",
  F: "%Y-%m-%d",
  T: "%R:%S",
  X: "%T",
  R: "%H:%M",
  r: "%I:%M:%S %p",
  h: "%b",
  n: "\n",
  t: "\t",
  z: "+0000",
  Z: "UTC",
  "%": "%",
};

export const dayOfYear = (year: number, month: number, day: number): number =>
  (Date.UTC(year, month, day) - Date.UTC(year, 0, 1)) / 86_400_000;

function isoWeek(field: Fields): { year: number; week: number } {
  const thursday = new Date(
    Date.UTC(field("year") + 1900, 0, field("yearDay") + 4 - ((field("weekday") + 6) % 7)),
  );
  const year = thursday.getUTCFullYear();
  return {
    year,
    week: Math.floor(dayOfYear(year, thursday.getUTCMonth(), thursday.getUTCDate()) / 7) + 1,
  };
}

/** Each gives a name, or a number with its width and padding. */
const CONVERSIONS: Record<string, (field: Fields) => string | [number, number, string?]> = {
  a: (field) => DAYS[field("weekday")]?.slice(0, 3) ?? "?",
  A: (field) => DAYS[field("weekday")] ?? "?",
  b: (field) => MONTHS[field("month")]?.slice(0, 3) ?? "?",
  B: (field) => MONTHS[field("month")] ?? "?",
  p: (field) => (field("hour") < 12 ? "AM" : "PM"),
  P: (field) => (field("hour") < 12 ? "am" : "pm"),
  C: (field) => [Math.floor(field("year") / 100) + 19, 2],
  Y: (field) => [field("year") + 1900, 1],
  y: (field) => [(field("year") + 1900) % 100, 2],
  m: (field) => [field("month") + 1, 2],
  d: (field) => [field("day"), 2],
  e: (field) => [field("day"), 2, " "],
  j: (field) => [field("yearDay") + 1, 3],
  H: (field) => [field("hour"), 2],
  k: (field) => [field("hour"), 2, " "],
  I: (field) => [field("hour") % 12 || 12, 2],
  l: (field) => [field("hour") % 12 || 12, 2, " "],
  M: (field) => [field("minute"), 2],
  S: (field) => [field("second"), 2],
  u: (field) => [field("weekday") || 7, 1],
  w: (field) => [field("weekday"), 1],
  U: (field) => [Math.floor((field("yearDay") + 7 - field("weekday")) / 7), 2],
  W: (field) => [Math.floor((field("yearDay") + 7 - ((field("weekday") + 6) % 7)) / 7), 2],
  V: (field) => [isoWeek(field).week, 2],
  G: (field) => [isoWeek(field).year, 1],
  g: (field) => [isoWeek(field).year % 100, 2],
};

export function formatTime(format: string, field: Fields): string {
  return format.replace(/%([-_0]?)[EO]?(.)/gs, (text, flag: string, letter: string) => {
    const expansion = EXPANSIONS[letter];
    if (expansion) return formatTime(expansion, field);
    const converted = CONVERSIONS[letter]?.(field) ?? text;
    if (typeof converted === "string") return converted;
    const [value, width, padding = "0"] = converted;
    return String(value).padStart(flag === "-" ? 0 : width, flag === "_" ? " " : flag || padding);
  });
}
