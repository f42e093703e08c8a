/** The host's side of what libc++ has in its compiled library. See include/__stepbook/. */
import type { HostValue, Pointer } from "../vm/host.ts";
import { formatted } from "./c/printf.ts";
import { seededRand } from "./c/rand.ts";
import { forHeaders, type Context, type Functions } from "./context.ts";
import { hashOf, moreBuckets, nextPrime } from "./hashing.ts";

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
    next_prime: nextPrime,
    more_buckets: (count: bigint) => moreBuckets(Number(count)),
    random_device() {
      device ??= seededRand(Number(hashOf(String(host.request.seed ?? 1)) >> 32n));
      return (device() << 16) ^ device();
    },
  });
}
