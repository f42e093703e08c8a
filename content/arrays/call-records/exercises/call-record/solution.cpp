#include <iostream>
using namespace std;

int main() {
  int record[5][7] = {};

  cout << record[1][2] << endl;
}
