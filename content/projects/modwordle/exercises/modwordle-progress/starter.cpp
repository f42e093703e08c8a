#include <iostream>
#include <string>
using namespace std;

string progress(string secret, string guess) {
  // Your code here.
  return "";
}

int main() {
  cout << progress("four", "fear") << endl;
}
