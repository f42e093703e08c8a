#include <iostream>
#include <string>
using namespace std;

void sortWords(string* words, int size) {
  // Your code here.
}

int main() {
  string sample[4] = {"plant", "ox", "owl", "bee"};
  sortWords(sample, 4);
  for (int i = 0; i < 4; i++) {
    cout << sample[i] << endl;
  }
}
