#include <iostream>
using namespace std;

int main() {
  int goals[3] = {4, 6, 7};
  int total;
  for (int i = 0; i < 3; i++) {
    total += goals[i];
  }
  cout << total << endl;
}
