#include <iostream>
using namespace std;

int main() {
  int fuel = 3;
  while (fuel > 0) {
    fuel--;
    if (fuel == 1) {
      cout << "Landed" << endl;
      break;
    }
  }
  cout << "Crashed" << endl;
}
