// The sieve of Eratosthenes: each prime crosses out
// its multiples, and the next number left is a prime.
export function primesUpTo(value: number): number[] {
  const primes: number[] = [];
  const size = Math.max(value + 1, 0);
  const numbers = [...Array(size).keys()];

  for (let n = 2; n <= value; n++) {
    if (numbers[n] === 0) continue;
    primes.push(n);
    for (let m = n * n; m <= value; m += n) {
      numbers[m] = 0; // crossed out
    }
  }
  return primes;
}
