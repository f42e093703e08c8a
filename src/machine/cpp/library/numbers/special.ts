/** The functions of <cmath> that JavaScript lacks. They are good to about 14 digits. */

/** The logarithm of the gamma function by Stirling's series, for x of 15 or more. */
function stirling(x: number): number {
  const r = 1 / (x * x);
  const series = (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r * (1 / 1680 - r / 1188)))) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}

export function tgamma(x: number): number {
  if (x === 0) return 1 / x;
  if (x > 172) return Infinity;
  if (Number.isInteger(x)) {
    let factorial = 1n;
    for (let i = 2; i < x; i++) factorial *= BigInt(i);
    return x < 0 ? NaN : Number(factorial);
  }
  if (x < 0) return Math.PI / (Math.sin(Math.PI * x) * tgamma(1 - x));
  return x < 15 ? tgamma(x + 1) / x : Math.exp(stirling(x));
}

export function lgamma(x: number): number {
  if (Math.abs(x) === Infinity || (x <= 0 && Number.isInteger(x))) return Infinity;
  if (x < 0) return Math.log(Math.abs(Math.PI / Math.sin(Math.PI * x))) - lgamma(1 - x);
  return x < 15 ? Math.log(tgamma(x)) : stirling(x);
}

export function erf(x: number): number {
  if (Math.abs(x) >= 2) return Math.sign(x) * (1 - erfc(Math.abs(x)));
  let sum = x;
  for (let n = 1, term = x; n < 60; n++) sum += term *= (2 * x * x) / (2 * n + 1);
  return (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * sum;
}

export function erfc(x: number): number {
  if (x < 2) return 1 - erf(x);
  let fraction = x;
  for (let n = 100; n > 0; n--) fraction = x + n / 2 / fraction;
  return Math.exp(-x * x) / Math.sqrt(Math.PI) / fraction;
}
