#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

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

string progress(string secret, string guess) {
  string shown = "";
  int length = secret.length();
  for (int i = 0; i < length; i++) {
    if (guess[i] == secret[i]) {
      shown += secret[i];
    } else {
      shown += '*';
    }
  }
  return shown;
}

void play(string secret) {
  int attempt = 1;
  while (attempt <= ATTEMPTS) {
    cout << "Guess " << attempt << ": ";
    string guess;
    if (!getline(cin, guess)) {
      return;  // There is no more input.
    }
    if (guess.length() != secret.length()) {
      cout << "Type four letters." << endl;
      continue;
    }
    cout << "Progress: " << progress(secret, guess) << endl;
    if (guess == secret) {
      string noun = attempt == 1 ? "attempt" : "attempts";
      cout << "You win!! You guessed the word in ";
      cout << attempt << " " << noun << "." << endl;
      return;
    }
    attempt++;
  }
  cout << "You lose. The word was " << secret << ".\n";
}

int main() {
  srand(time(0));
  cout << "Enter the filename of the word database? ";
  string filename;
  cin >> filename;
  string secret = random_word(filename);
  cout << "Initiating modWordle" << endl;
  cout << "Word: " << secret << endl;
  play(secret);
}
