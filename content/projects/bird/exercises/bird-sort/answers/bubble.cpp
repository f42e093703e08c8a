#include <string>
using namespace std;

void sortWords(string words[], int n) {
  for (int pass = 1; pass < n; pass++)
    for (int i = 0; i + 1 < n; i++) {
      string& x = words[i];
      string& y = words[i + 1];
      if (x.size() > y.size() ||
          (x.size() == y.size() && x.compare(y) > 0))
        swap(x, y);
    }
}
