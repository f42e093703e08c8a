#include <iostream>
using namespace std;

int main() {
  int phoneNumbers[5] = {51, 52, 53, 54};

  cout << phoneNumbers[0] << endl;
}
