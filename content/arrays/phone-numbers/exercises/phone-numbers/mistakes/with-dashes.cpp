#include <iostream>
using namespace std;

int main() {
  int phoneNumbers[5] = {555-142, 555-117, 3, 4, 5};

  cout << phoneNumbers[0] << endl;
}
