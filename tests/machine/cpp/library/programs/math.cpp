#include <algorithm>
#include <cmath>
#include <cstdio>
#include <initializer_list>
using namespace std;

int main() {
  for (double x : {-2.5, -0.5, 0.0, 0.3, 1.0, 2.5, 3.5, 20.0}) {
    printf("%g %g %g %g %g %ld %g %g|", floor(x), ceil(x), trunc(x), round(x), rint(x), lround(x), fmod(x, 2), remainder(x, 2));
    for (double y : {sin(x), tan(x), acos(x), atan2(x, 2), cosh(x), exp(x), log(x), log2(x), log10(x), sqrt(x), cbrt(x),
                     hypot(x, 2), pow(x, 1.5), erf(x), erfc(x), tgamma(x), lgamma(x), fmax(x, NAN), copysign(1, x)})
      printf(" %.12g", y);
    int exponent;
    double whole, fraction = modf(x, &whole), mantissa = frexp(x, &exponent);
    printf("|%g %g %g %d %g %.9g\n", whole, fraction, mantissa, exponent, ldexp(x, -3), sqrtf(x * x + 1));
  }
  for (int n = -3; n < 26; n += 4) printf("%.17g %.17g %.17g %.9g\n", pow(10, n), pow(-3, n), pow(1.05, n), powf(1.1f, n));
  for (long double x : {2.0L, -0.5L, -7.25L, 4611686018427387904.5L})
    printf("%.21Lg %.21Lg %.21Lg %.21Lg %.21Lg %.21Lg\n", sqrt(fabs(x)), pow(x, 3), floor(x), round(x), rint(x), fmod(x, 0.3L));
  float part;
  printf("%g %d\n", modf(2.5f, &part), std::__gcd(12, 18));
  for (double x : {0.0, 1.0, -3.0}) printf("%a %a %a\n", nextafter(x, 9), nextafter(x, -9), nextafterf(x, 9));
  double ten = 10, zero = 0;
  printf("%d %d %d %g %g\n", isnan(zero / zero), isinf(1 / zero), int(log10(ten * 100)), fma(0.1, ten, -1), pow(zero + 1, NAN));
}
