import { Errno } from "../context.ts";

/** glibc's words for each error that this library sets. */
const TEXTS: Record<number, string> = {
  0: "Success",
  [Errno.noEntry]: "No such file or directory",
  [Errno.invalid]: "Invalid argument",
  [Errno.domain]: "Numerical argument out of domain",
  [Errno.range]: "Numerical result out of range",
};

export const errorText = (code: number): string => TEXTS[code] ?? `Unknown error ${code}`;
