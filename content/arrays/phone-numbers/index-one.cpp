#include <iostream>
using namespace std;

int main() {
  int phones[3] = {5550142, 5550117, 5550168};
  cout << phones[1] << endl;
}
