/** The hashes and the bucket counts of libstdc++'s unordered containers. */
import type { ByteString } from "../vm/host.ts";

const SEED = 0xc70f6907n;
const MULTIPLIER = 0xc6a4a7935bd1e995n;

/** The counts that a table goes through as it is filled. */
const BUCKET_COUNTS = [
  13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061,
];

const times = (value: bigint): bigint => BigInt.asUintN(64, value * MULTIPLIER);
const mixed = (value: bigint): bigint => value ^ (value >> 47n);

/** MurmurHash64A. */
export function hashOf(bytes: ByteString): bigint {
  let hash = SEED ^ times(BigInt(bytes.length));
  for (let at = 0; at < bytes.length; at += 8) {
    let word = 0n;
    for (let i = Math.min(at + 8, bytes.length) - 1; i >= at; i--)
      word = (word << 8n) | BigInt(bytes.charCodeAt(i));
    hash = times(hash ^ (at + 8 <= bytes.length ? times(mixed(times(word))) : word));
  }
  return mixed(times(mixed(hash)));
}

export const moreBuckets = (count: number): number =>
  BUCKET_COUNTS.find((more) => more >= 2 * count) ?? 2 * count + 1;

function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n > 1;
}

export function nextPrime(least: bigint): bigint {
  // A table this large cannot be allocated, whatever its exact size.
  if (least <= 0n || least > 2 ** 32) return least;
  let n = Number(least);
  while (!isPrime(n)) n++;
  return BigInt(n);
}
