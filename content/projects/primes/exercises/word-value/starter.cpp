#include <iostream>
#include <string>
using namespace std;

int wordValue(string word) {
  // Your code here.
  return 0;
}

int main() {
  cout << wordValue("andy") << endl;
}
