// The sieve of Eratosthenes. It is given 0, 1, 2 and
// so on. Each prime crosses out its multiples, and
// the next number that is left must be a prime.
export function sieve(numbers: number[]): number[] {
  const primes: number[] = [];
  for (let n = 2; n < numbers.length; n++) {
    if (numbers[n] === 0) continue;
    primes.push(n);
    for (let m = 2 * n; m < numbers.length; m += n) {
      numbers[m] = 0; // crossed out
    }
  }
  return primes;
}
