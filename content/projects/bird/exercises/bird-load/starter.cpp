#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

string* loadWords(string filename, int& size) {
  // Your code here.
  return nullptr;
}

int main() {
  int size = 0;
  string* words = loadWords("Small.txt", size);
  cout << size << " words" << endl;
  delete[] words;
}
