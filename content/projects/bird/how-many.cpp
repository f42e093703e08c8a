#include <iostream>
#include <string>
using namespace std;

string* makePair(int size) {
  size = 2;
  string* birds = new string[size];
  birds[0] = "owl";
  birds[1] = "heron";
  return birds;
}

int main() {
  int size = 0;
  string* words = makePair(size);
  cout << size << " " << words[1] << endl;
  delete[] words;
}
