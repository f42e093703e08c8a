#include <iostream>
using namespace std;

int main() {
  int minutes[5] = {12, 40, 7, 25, 16};
  minutes[2] = 9;
  minutes[4] = minutes[4] + 5;
  minutes[0]++;
  cout << minutes[2] << endl;
}
