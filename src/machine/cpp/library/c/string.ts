/** <cstring>. */
import { isNull, NULL_POINTER, offsetBy, type Pointer } from "../../vm/host.ts";
import type { Context, Functions } from "../context.ts";
import { errorText } from "./errors.ts";

/** As in glibc, the difference of the first bytes that differ. */
function compare(a: string, b: string): number {
  if (a === b) return 0;
  let i = 0;
  while (a[i] === b[i] && i < a.length) i++;
  return (a.charCodeAt(i) || 0) - (b.charCodeAt(i) || 0);
}

const lower = (text: string): string => text.replace(/[A-Z]+/g, (upper) => upper.toLowerCase());
const sizeOf = (size: bigint): number => Number(BigInt.asUintN(64, size));
const foundAt = (text: Pointer, index: number): Pointer =>
  index < 0 ? NULL_POINTER : offsetBy(text, index);

/** How many bytes at the start of `text` are in the set, or are not. */
function span(text: string, set: string, inside: boolean): number {
  let i = 0;
  while (i < text.length && set.includes(text.charAt(i)) === inside) i++;
  return i;
}

export function stringFunctions(context: Context): Functions {
  const { memory } = context;
  const text = (from: Pointer) => memory.readString(from);
  const start = (from: Pointer, most: bigint) =>
    most ? memory.readString(from, sizeOf(most)) : "";
  const letter = (byte: number) => String.fromCharCode(byte & 255);
  let nextToken = NULL_POINTER;

  function copy(to: Pointer, from: Pointer, size: bigint): Pointer {
    if (size) memory.copy(to, from, sizeOf(size));
    return to;
  }

  function place(to: Pointer, at: number, bytes: string): Pointer {
    memory.writeString(offsetBy(to, at), bytes);
    return to;
  }

  const strcmp = (a: Pointer, b: Pointer) => compare(text(a), text(b));

  return {
    memcpy: copy,
    memmove: copy,
    memset(to: Pointer, byte: number, size: bigint) {
      if (size) memory.fill(to, byte & 255, sizeOf(size));
      return to;
    },
    memcmp: (a: Pointer, b: Pointer, size: bigint) =>
      size ? compare(memory.read(a, sizeOf(size)), memory.read(b, sizeOf(size))) : 0,
    memchr(from: Pointer, byte: number, size: bigint) {
      for (let i = 0, end = sizeOf(size); i < end; i++) {
        const at = offsetBy(from, i);
        if (((memory.load(at, "i8") ^ byte) & 255) === 0) return at;
      }
      return NULL_POINTER;
    },

    strlen: (from: Pointer) => text(from).length,
    strnlen: (from: Pointer, most: bigint) => start(from, most).length,
    strcpy: (to: Pointer, from: Pointer) => place(to, 0, text(from)),
    strncpy(to: Pointer, from: Pointer, size: bigint) {
      memory.writeString(to, start(from, size), sizeOf(size));
      return to;
    },
    strcat: (to: Pointer, from: Pointer) => place(to, text(to).length, text(from)),
    strncat: (to: Pointer, from: Pointer, most: bigint) =>
      place(to, text(to).length, start(from, most)),

    strcmp,
    strcoll: strcmp,
    strncmp: (a: Pointer, b: Pointer, most: bigint) => compare(start(a, most), start(b, most)),
    strcasecmp: (a: Pointer, b: Pointer) => compare(lower(text(a)), lower(text(b))),
    strncasecmp: (a: Pointer, b: Pointer, most: bigint) =>
      compare(lower(start(a, most)), lower(start(b, most))),

    strchr: (from: Pointer, byte: number) => foundAt(from, `${text(from)}\0`.indexOf(letter(byte))),
    strrchr: (from: Pointer, byte: number) =>
      foundAt(from, `${text(from)}\0`.lastIndexOf(letter(byte))),
    strstr: (from: Pointer, part: Pointer) => foundAt(from, text(from).indexOf(text(part))),
    strspn: (from: Pointer, set: Pointer) => span(text(from), text(set), true),
    strcspn: (from: Pointer, set: Pointer) => span(text(from), text(set), false),
    strpbrk(from: Pointer, set: Pointer) {
      const whole = text(from);
      const index = span(whole, text(set), false);
      return foundAt(from, index < whole.length ? index : -1);
    },
    strtok(given: Pointer, delimiters: Pointer) {
      const from = isNull(given) ? nextToken : given;
      const [rest, set] = [text(from), text(delimiters)];
      const begin = span(rest, set, true);
      const end = begin + span(rest.slice(begin), set, false);
      if (end < rest.length) place(from, end, "");
      nextToken = offsetBy(from, Math.min(end + 1, rest.length));
      return foundAt(from, begin < end ? begin : -1);
    },
    strerror: (code: number) => context.constant(errorText(code)),
  };
}
