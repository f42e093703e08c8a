#include <iostream>
#include <string>
using namespace std;

string markGuess(string secret, string guess) {
  // Your code here.
  return "";
}

int main() {
  cout << markGuess("plant", "slate") << endl;
}
