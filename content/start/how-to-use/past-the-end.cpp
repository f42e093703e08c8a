#include <iostream>
using namespace std;

int main() {
  int temps[3] = {12, 15, 11};
  int total = 0;
  for (int day = 0; day <= 3; day++) {
    total += temps[day];
  }
  cout << total << endl;
}
