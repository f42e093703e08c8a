#include <iostream>
#include <string>
using namespace std;

string progress(string secret, string guess) {
  string shown = "";
  int length = secret.length();
  for (int i = 0; i < length; i++) {
    if (guess[i] == secret[i]) {
      shown += secret[i];
    }
  }
  return shown;
}
