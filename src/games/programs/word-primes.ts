export function wordPrimes(word: string): number[] {
  const value = wordValue(word);
  const primes: number[] = [];
  for (let n = 2; n <= value; n++) {
    if (isPrime(n)) primes.push(n);
  }
  return primes;
}

// "a" has the code 97, and 194 is twice that.
export function wordValue(word: string): number {
  const first = word.charCodeAt(0);
  const last = word.charCodeAt(word.length - 1);
  return first + last - 194;
}

// A number with a divisor has one that is no larger
// than its square root.
function isPrime(n: number): boolean {
  for (let d = 2; d * d <= n; d++) {
    if (n % d === 0) return false;
  }
  return true;
}
