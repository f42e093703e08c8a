#include <vector>
using namespace std;

vector<int> divisors(int n) {
  vector<int> found;
  for (int d = 1; d <= n; d++) {
    int remainder = n % d;
    if (remainder == 0) {
      found.push_back(d);
    }
  }
  return found;
}
