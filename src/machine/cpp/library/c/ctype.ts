/** <cctype>, in the "C" locale. */
import type { Functions } from "../context.ts";

/** For a match glibc returns the class's bit, and programs print it. g++ works out `isdigit` itself. */
const CLASSES: Record<string, [RegExp, number]> = {
  isalnum: [/[a-z\d]/i, 8],
  isalpha: [/[a-z]/i, 1024],
  isblank: [/[ \t]/, 1],
  iscntrl: [/[^ -~]/, 2],
  isdigit: [/\d/, 1],
  isgraph: [/[!-~]/, 32768],
  islower: [/[a-z]/, 512],
  isprint: [/[ -~]/, 16384],
  ispunct: [/[!-/:-@[-`{-~]/, 4],
  isspace: [/[ \t-\r]/, 8192],
  isupper: [/[A-Z]/, 256],
  isxdigit: [/[\da-f]/i, 4096],
};

const isascii = (byte: number): boolean => byte >= 0 && byte < 128;
/** glibc gives back a negative `char`, other than `EOF`, as unsigned. */
const unchanged = (byte: number): number => (byte >= -128 && byte < -1 ? byte + 256 : byte);

export const CTYPE_FUNCTIONS: Functions = {
  ...Object.fromEntries(
    Object.entries(CLASSES).map(([name, [pattern, bit]]) => [
      name,
      (byte: number) => (isascii(byte) && pattern.test(String.fromCharCode(byte)) ? bit : 0),
    ]),
  ),
  isascii,
  toascii: (byte: number) => byte & 127,
  tolower: (byte: number) => (byte >= 65 && byte <= 90 ? byte + 32 : unchanged(byte)),
  toupper: (byte: number) => (byte >= 97 && byte <= 122 ? byte - 32 : unchanged(byte)),
};
