#include <utility>
using namespace std;

int main() {
  int n = 6, a[3] = {2, 5, 9};
  int* p = &n;
  int* q = a + 1;
  swap(*p, *q);
  swap(p, q);
  p++;
  q = p - 2;
  *q = n;
}
