#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

string random_word(string filename) {
  vector<string> list;
  ifstream fin(filename);
  if (!fin.is_open()) {
    cout << "Unable to open " << filename << " file." << endl;
    cout << "Terminating the program..." << endl;
    exit(1);
  }
  string line;
  while (getline(fin, line)) {
    if (line != "") list.push_back(line);
  }
  int index = rand() % list.size();
  return list[index];
}

string progress(string secret, string guess) {
  string out = "";
  for (int i = 0; i < secret.size(); i++) {
    if (secret[i] == guess[i]) out += guess[i];
    else out += "*";
  }
  return out;
}

int main() {
  srand(time(NULL));
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  string word = random_word(filename);
  cout << "Initiating modWordle" << endl;
  cout << "Word: " << word << endl;
  for (int i = 1; i <= ATTEMPTS; i++) {
    string guess;
    cout << "Guess " << i << ": ";
    getline(cin, guess);
    while (guess.size() != 4) {
      cout << "Must be 4 letters!" << endl;
      cout << "Guess " << i << ": ";
      getline(cin, guess);
    }
    cout << "Progress: " << progress(word, guess) << endl;
    if (guess == word) {
      cout << "You win!! You guessed the word in " << i << " attempts." << endl;
      return 0;
    }
  }
  cout << "You lose. The word was " << word << endl;
}
