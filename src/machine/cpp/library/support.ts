/** The host's side of what libc++ has in its compiled library. See include/__stepbook/. */
import type { HostValue, Pointer } from "../vm/host.ts";
import { formatted } from "./c/printf.ts";
import { seededRand } from "./c/rand.ts";
import { forHeaders, type Context, type Functions } from "./context.ts";

function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n > 1;
}

/** FNV-1a. */
function hashOf(bytes: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

export function supportFunctions(context: Context): Functions {
  const { host, memory } = context;
  let device: (() => number) | undefined;
  return forHeaders({
    text_size: () => context.lentLength,
    format: (format: Pointer, ...values: HostValue[]) =>
      context.lend(formatted(context, memory.readString(format), values)),
    keep: (text: Pointer) => context.constant(memory.readString(text)),
    hash: (from: Pointer, length: bigint) =>
      hashOf(length ? memory.read(from, Number(length)) : ""),
    next_prime(least: bigint) {
      // A table this large cannot be allocated, whatever its exact size.
      if (least <= 0n || least > 2 ** 32) return least;
      let n = Number(least);
      while (!isPrime(n)) n++;
      return n;
    },
    random_device() {
      device ??= seededRand(hashOf(String(host.request.seed ?? 1)));
      return (device() << 16) ^ device();
    },
  });
}
