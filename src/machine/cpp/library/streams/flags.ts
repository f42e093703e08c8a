/** The constants of `ios_base`, as include/ios has them. */
export const Flag = {
  boolalpha: 1,
  dec: 2,
  fixed: 4,
  hex: 8,
  internal: 16,
  left: 32,
  oct: 64,
  right: 128,
  scientific: 256,
  showbase: 512,
  showpoint: 1024,
  showpos: 2048,
  skipws: 4096,
  unitbuf: 8192,
  uppercase: 16384,
} as const;

export const ADJUST_FIELD = Flag.left | Flag.right | Flag.internal;
export const BASE_FIELD = Flag.dec | Flag.oct | Flag.hex;
export const FLOAT_FIELD = Flag.fixed | Flag.scientific;

export const State = { good: 0, bad: 1, eof: 2, fail: 4 } as const;

export function baseOf(flags: number): number {
  const field = flags & BASE_FIELD;
  return field === Flag.hex ? 16 : field === Flag.oct ? 8 : 10;
}

/** The integer types that `<<` and `>>` take, by the names that the headers give them. */
export const INTEGER_TYPES = [16, 32, 64].flatMap((bits) => [
  { name: `i${bits}`, bits, signed: true },
  { name: `u${bits}`, bits, signed: false },
]);
