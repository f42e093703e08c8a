#include <vector>
using namespace std;

// The sieve of Eratosthenes. It is given 0, 1, 2 and
// so on. Each prime crosses out its multiples, and
// the next number that is left must be a prime.
vector<int> sieve(int numbers[], int size) {
  vector<int> primes;
  for (int n = 2; n < size; n++) {
    if (numbers[n] == 0) continue;
    primes.push_back(n);
    for (int m = 2 * n; m < size; m += n) {
      numbers[m] = 0; // crossed out
    }
  }
  return primes;
}
