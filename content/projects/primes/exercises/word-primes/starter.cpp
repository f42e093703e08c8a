#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string random_word(string filename) {
  // Bring in your answer.
  return "";
}

int wordValue(string word) {
  // Bring in your answer.
  return 0;
}

int main() {
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  // Your code here.
}
