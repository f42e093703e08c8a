#include <string>
using namespace std;

void sortByLength(string a[], int n) {
  for (int i = 1; i < n; i++) {
    string key = a[i];
    int j = i - 1;
    while (j >= 0 && a[j].length() >= key.length()) {
      a[j + 1] = a[j];
      j--;
    }
    a[j + 1] = key;
  }
}
