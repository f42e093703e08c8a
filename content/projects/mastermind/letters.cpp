#include <iostream>
using namespace std;

int main() {
  cout << int('A') << endl;
  cout << int('F') << endl;
  for (int offset = 0; offset < 6; offset++) {
    char letter = 65 + offset;
    cout << offset << " " << letter << endl;
  }
}
