#include <iostream>
using namespace std;

void orderTwo(int* low, int* high) {
  if (*low > *high) {
    int saved = *low;
    *low = *high;
    *high = saved;
  }
}

int main() {
  int x = 8;
  int y = 3;
  orderTwo(&x, &y);
  cout << x << " " << y << endl;
}
