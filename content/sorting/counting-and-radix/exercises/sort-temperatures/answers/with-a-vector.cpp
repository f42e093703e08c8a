#include <vector>
using namespace std;

const int COLDEST = -50;
const int HOTTEST = 50;

void sortTemperatures(int a[], int n) {
  vector<int> seen(HOTTEST - COLDEST + 1, 0);
  for (int i = 0; i < n; i++) seen[a[i] - COLDEST] += 1;
  int degrees = COLDEST;
  for (int i = 0; i < n; i++) {
    while (seen[degrees - COLDEST] == 0) degrees++;
    a[i] = degrees;
    seen[degrees - COLDEST] -= 1;
  }
}
