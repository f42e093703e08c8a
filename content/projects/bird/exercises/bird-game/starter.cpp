#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

string* loadWords(string filename, int& size) {
  // Bring in your answer.
  return nullptr;
}

void sortWords(string* words, int size) {
  // Bring in your answer.
}

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  // Bring in your answer.
  return {};
}

string markGuess(string secret, string guess) {
  // Bring in your answer.
  return "";
}

// Green for the mark O, yellow for X, and plain for -.
string paint(char letter, char mark) {
  string text(1, letter);
  if (mark == 'O') return "\x1b[32m" + text + "\x1b[0m";
  if (mark == 'X') return "\x1b[33m" + text + "\x1b[0m";
  return text;
}

// Gives 0 if the line is anything but a whole number.
int wholeNumber(string line) {
  istringstream in(line);
  int number;
  string rest;
  if (!(in >> number) || in >> rest) return 0;
  return number;
}

int main() {
  cout << "Word file: ";
  string filename;
  getline(cin, filename);
  // Your code here.
}
