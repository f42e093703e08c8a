#include <string>
using namespace std;

bool goesAfter(string x, string y) {
  if (x.length() == y.length()) return x > y;
  return x.length() > y.length();
}

void sortByLength(string a[], int n) {
  for (int i = 1; i < n; i++) {
    string key = a[i];
    int j = i - 1;
    while (j >= 0 && goesAfter(a[j], key)) {
      a[j + 1] = a[j];
      j--;
    }
    a[j + 1] = key;
  }
}
