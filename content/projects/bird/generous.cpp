#include <iostream>
#include <string>
using namespace std;

int main() {
  string secret = "crane";
  string guess = "eerie";
  int found = 0;
  for (char letter : guess) {
    if (secret.find(letter) != string::npos) {
      found++;
    }
  }
  cout << found << endl;
}
