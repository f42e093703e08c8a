/** <ctime>, the clocks of <chrono>, and sleeping. Local time is UTC. */
import { isNull, offsetBy, type Pointer } from "../../vm/host.ts";
import { forHeaders, type Context, type Functions } from "../context.ts";
import { dayOfYear, formatTime, TIME_FIELDS, type TimeField } from "./strftime.ts";

const TM_SIZE = 56;
const ZONE_AT = 48;
const BILLION = 1_000_000_000n;

export function timeFunctions(context: Context): Functions {
  const { host, memory } = context;
  /** Sleeping takes no real time, but the clocks move on. Each instruction is a nanosecond. */
  let slept = 0n;
  const wallClock = () => BigInt(Math.floor(host.request.now ?? 0)) * 1_000_000n + slept;

  function sleep(nanoseconds: bigint): number {
    if (nanoseconds > 0n) slept += nanoseconds;
    return 0;
  }

  /** Reads only the fields that are used, since a program often sets only those. */
  const fieldsAt = (time: Pointer) => (field: TimeField) =>
    memory.load(offsetBy(time, 4 * TIME_FIELDS.indexOf(field)), "i32");

  function store(into: Pointer, date: Date): Pointer {
    const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
    const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const values = [
      ...clock,
      day,
      month,
      year - 1900,
      date.getUTCDay(),
      dayOfYear(year, month, day),
    ];
    memory.fill(into, 0, TM_SIZE);
    values.forEach((value, i) => memory.store(offsetBy(into, 4 * i), "i32", value | 0));
    memory.store(offsetBy(into, ZONE_AT), "ptr", context.constant("UTC"));
    return into;
  }

  const split = (time: Pointer, into = context.staticBlock("tm", TM_SIZE)) =>
    store(into, new Date(Number(memory.load(time, "i64")) * 1000));

  function asctime(time: Pointer): Pointer {
    const text = context.staticBlock("asctime", 128);
    memory.writeString(text, `${formatTime("%c", fieldsAt(time))}\n`);
    return text;
  }

  const format = (pattern: Pointer, time: Pointer) =>
    formatTime(memory.readString(pattern), fieldsAt(time));

  return {
    time(into: Pointer) {
      const seconds = wallClock() / BILLION;
      if (!isNull(into)) memory.store(into, "i64", seconds);
      return seconds;
    },
    clock: () => Math.floor(host.work / 1000),
    difftime: (later: bigint, earlier: bigint) => Number(later - earlier),
    localtime: split,
    gmtime: split,
    localtime_r: split,
    gmtime_r: split,
    asctime,
    ctime: (time: Pointer) => asctime(split(time)),
    mktime(time: Pointer) {
      const field = fieldsAt(time);
      const date = new Date(0);
      date.setUTCFullYear(field("year") + 1900, field("month"), field("day"));
      date.setUTCHours(field("hour"), field("minute"), field("second"));
      if (Number.isNaN(date.getTime())) return -1;
      store(time, date);
      return date.getTime() / 1000;
    },
    strftime(into: Pointer, size: bigint, pattern: Pointer, time: Pointer) {
      const text = format(pattern, time);
      if (text.length >= size) return 0;
      memory.writeString(into, text);
      return text.length;
    },
    ...forHeaders({
      sleep: (seconds: number) => sleep(BigInt(seconds >>> 0) * BILLION),
      usleep: (microseconds: number) => sleep(BigInt(microseconds >>> 0) * 1000n),
      sleep_for: (nanoseconds: bigint) => void sleep(nanoseconds),
      now: () => BigInt.asIntN(64, wallClock() + BigInt(Math.floor(host.work))),
      format_time: (pattern: Pointer, time: Pointer) => context.lend(format(pattern, time)),
    }),
  };
}
