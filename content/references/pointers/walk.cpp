#include <iostream>
using namespace std;

int main() {
  int rain[4] = {3, 0, 12, 5};
  int* p = rain;
  int* end = rain + 4;
  int total = 0;
  while (p != end) {
    total += *p;
    p++;
  }
  cout << total << endl;
}
