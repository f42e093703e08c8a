#include <iostream>
using namespace std;

int main() {
  int phoneNumbers[5] = {
    5550142, 5550117, 5550168, 5550103, 5550191,
  };

  cout << phoneNumbers[0] << endl;
}
