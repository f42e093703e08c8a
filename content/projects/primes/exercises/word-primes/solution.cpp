#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string random_word(string filename) {
  ifstream file(filename);
  if (!file) {
    cout << "Unable to open " << filename << " file.\n";
    cout << "Terminating the program...\n";
    exit(0);
  }
  vector<string> words;
  string word;
  while (file >> word) {
    words.push_back(word);
  }
  return words[rand() % words.size()];
}

int wordValue(string word) {
  int first = word[0];
  int last = word[word.length() - 1];
  return first + last - 194;
}

bool isPrime(int n) {
  if (n < 2) {
    return false;
  }
  for (int d = 2; d * d <= n; d++) {
    if (n % d == 0) {
      return false;
    }
  }
  return true;
}

int main() {
  srand(time(0));
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  string word = random_word(filename);
  int value = wordValue(word);
  cout << "Selected word = " << word << endl;
  cout << "Integer value of the word " << word;
  cout << " = " << value << endl;
  cout << "Expected prime numbers = ";
  for (int n = 0; n <= value; n++) {
    if (isPrime(n)) {
      cout << n << ", ";
    }
  }
  cout << endl;
}
