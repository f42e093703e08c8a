/** Reads a due time as people type one, and refuses any that could mean two moments. */

export interface Due {
  /** An ISO instant. */
  at: string;
  /** An IANA name, or an offset such as +05:30. */
  zone: string;
}

const [MINUTE, DAY] = [60_000, 86_400_000];
const EXAMPLE = "2027-03-05 23:59 America/New_York";
const MIDNIGHT = "Midnight could begin the day or end it. Write 23:59.";
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

const ZONE =
  /(?<=[\d\s(])(?:([a-z]+\/[\w/+-]+)|(?:utc|gmt)? ?([+-])(\d\d?):?(\d\d)?|z|utc|gmt)\)?$/i;
const TIME =
  /(?:\b|t)(\d\d?)(?:(?::|\.(?=\d\d ?[ap]))(\d\d)(?::(\d\d))?|(?= ?[ap]\.?m\b)) ?(?:([ap])\.?m\b\.?)?/;

const twoDigits = (part: number | string = 0): string => String(part).padStart(2, "0");

/** The place in `names` of the one that a word abbreviates. */
const named = (word: string, names: string[]): number =>
  word.length < 3 ? -1 : names.findIndex((name) => name.toLowerCase().startsWith(word));

function zoneOf([, name, sign, hours, minutes]: RegExpExecArray): string {
  const timeZone = name ?? (sign ? `${sign}${twoDigits(hours)}:${twoDigits(minutes)}` : "UTC");
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new Error(`There is no time zone "${timeZone}". Write one such as America/New_York.`);
  }
}

/** Milliseconds since the day began. */
function timeOf([, hours, minutes = "0", seconds = "0", half]: RegExpExecArray, isIso: boolean) {
  const hour = Number(hours);
  if (hour === 24 || (hour === 12 && half === "a")) throw new Error(MIDNIGHT);
  if (hour > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59)
    throw new Error("There is no such time of day.");
  if (!half && hour < 12 && !hours.startsWith("0") && !(isIso && hours.length === 2))
    throw new Error(`${hours}:${minutes} could be morning or evening. Add am or pm.`);
  const hour24 = half ? (hour % 12) + (half === "p" ? 12 : 0) : hour;
  return (hour24 * 60 + Number(minutes)) * MINUTE + Number(seconds) * 1000;
}

/** The year, the month from 1, and the day. */
function dateParts(numbers: string[], month: number): number[] {
  const year = numbers.find((number) => number.length === 4);
  if (!year) throw new Error("It needs its year, in four digits.");
  const [first, second, ...more] = numbers.filter((number) => number !== year).map(Number);
  if (month > 0 && first && second === undefined) return [Number(year), month, first];
  if (month > 0 || !second || more.length > 0) throw new Error(`Write it as ${EXAMPLE}.`);
  if (numbers[0] === year || second > 12 || first === second) return [Number(year), first, second];
  if (first > 12) return [Number(year), second, first];
  const [one, other] = [`${first} ${MONTHS[second - 1]}`, `${second} ${MONTHS[first - 1]}`];
  throw new Error(`The date could be ${one} or ${other}. Name the month.`);
}

/** The start of the day, as if in UTC. */
function dayOf(text: string): number {
  const words = text.replace(/(?<=\d)(st|nd|rd|th)\b/g, "").match(/[a-z]+/g) ?? [];
  const [month, weekday] = [MONTHS, WEEKDAYS].map((names) =>
    Math.max(-1, ...words.map((word) => named(word, names))),
  );
  const stray = words.find(
    (word) => named(word, [...MONTHS, ...WEEKDAYS]) < 0 && !/^(at|on|of|the|by)$/.test(word),
  );
  if (stray) throw new Error(`"${stray}" is not part of a date. Write it as ${EXAMPLE}.`);
  const [year, monthNumber, day] = dateParts(text.match(/\d+/g) ?? [], month + 1);
  const date = new Date(Date.UTC(year, monthNumber - 1, day));
  if (date.getUTCMonth() !== monthNumber - 1) throw new Error("There is no such date.");
  if (weekday >= 0 && weekday !== date.getUTCDay())
    throw new Error(`That date is a ${WEEKDAYS[date.getUTCDay()]}. Correct the date, or the day.`);
  return date.getTime();
}

/** How far a zone's clocks are ahead of UTC at an instant. */
function offsetAt(instant: number, timeZone: string): number {
  // Swedish writes a time in ISO's order.
  const clock = new Date(instant).toLocaleString("sv", { timeZone });
  return Date.parse(`${clock.replace(" ", "T")}Z`) - instant;
}

/** Throws an Error whose message says what to write. */
export function readDue(written: string): Due {
  const text = written.trim().replace(/\s+/g, " ");
  if (/midnight/i.test(text)) throw new Error(MIDNIGHT);
  const zoneMatch = ZONE.exec(text);
  const local = text
    .slice(0, zoneMatch?.index)
    .toLowerCase()
    .replace(/(12 )?noon/, "12:00");
  const time = TIME.exec(local);
  if (!time) throw new Error(`It needs a time of day, as in ${EXAMPLE}.`);
  if (!zoneMatch) {
    const advice = "after the time, such as America/New_York or Europe/London";
    throw new Error(`It needs a time zone ${advice}. Letters such as CST name several zones.`);
  }
  const zone = zoneOf(zoneMatch);
  const clock = dayOf(local.replace(TIME, " ")) + timeOf(time, /^\d{4}-/.test(local));
  const offsets = new Set([clock - DAY, clock + DAY].map((near) => offsetAt(near, zone)));
  const [instant, second] = [...offsets]
    .map((offset) => clock - offset)
    .filter((at) => at + offsetAt(at, zone) === clock);
  if (instant !== undefined && second === undefined)
    return { at: new Date(instant).toISOString(), zone };
  const change = second ? "go back then, so it comes twice" : "go forward then, so it never comes";
  throw new Error(`The clocks in ${zone} ${change}. Choose another time.`);
}
