#include <iostream>
using namespace std;

bool anyRepeats(int rolls[], int n, int sides) {
  // Your code goes here.
  return false;
}

int main() {
  int first[] = {3, 1, 4};
  int second[] = {3, 1, 3};
  cout << boolalpha;
  cout << anyRepeats(first, 3, 6) << endl;
  cout << anyRepeats(second, 3, 6) << endl;
}
