#include <iostream>
using namespace std;

int main() {
  int record[2][7];
  record[0][0]++;
  cout << record[0][0] << endl;
}
