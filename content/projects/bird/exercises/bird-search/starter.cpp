#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  // Your code here.
  return {};
}

int main() {
  string sample[4] = {"ox", "bee", "owl", "plant"};
  for (string word : wordsOfLength(sample, 4, 3)) {
    cout << word << endl;
  }
}
