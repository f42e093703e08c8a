#include <iostream>
#include <string>
using namespace std;

int countOfLength(string words[], int n, int length) {
  int count = 0;
  for (int i = 0; i < n; i++) {
    int letters = words[i].length();
    if (letters == length) {
      count++;
    }
  }
  return count;
}

int main() {
  string birds[4] = {"emu", "crow", "kite", "heron"};
  cout << countOfLength(birds, 4, 4) << endl;
}
