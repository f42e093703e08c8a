#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const int SIDES = 4;

int main() {
  int counts[SIDES] = {0, 0, 0, 0};
  for (int i = 0; i < 900; i++) {
    srand(time(0));
    int side = rand() % SIDES;
    counts[side]++;
  }

  for (int side = 0; side < SIDES; side++) {
    string bar(counts[side] / 30, '#');
    cout << side << " " << bar << " ";
    cout << counts[side] << endl;
  }
}
