#include <iostream>
using namespace std;

int main() {
  // Put five numbers between the braces.
  int phoneNumbers[5] = {};

  cout << phoneNumbers[0] << endl;
}
