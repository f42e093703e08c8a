#include <iostream>
using namespace std;

int main() {
  int minutes[3] = {10, 20, 30};
  int total = 0;
  for (int i = 0; i <= 3; i++) {
    total = total + minutes[i];
  }
  cout << total << endl;
}
