#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

string random_word(string filename) {
  // Bring in your answer.
  return "";
}

string progress(string secret, string guess) {
  // Bring in your answer.
  return "";
}

int main() {
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  // Your code here.
}
