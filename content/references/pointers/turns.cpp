#include <iostream>
using namespace std;

int main() {
  int ada = 10;
  int ben = 20;
  int* turn = &ada;
  *turn += 5;
  turn = &ben;
  *turn += 5;
  cout << ada << " " << ben << endl;
}
