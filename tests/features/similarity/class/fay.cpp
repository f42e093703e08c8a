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
    cout << "Unable to open " << filename << " file." << endl;
    cout << "Terminating the program..." << endl;
    exit(0);
  }
  vector<string> all;
  string one;
  while (file >> one) {
    all.push_back(one);
  }
  file.close();
  return all.at(rand() % all.size());
}

string progress(string secret, string guess) {
  string stars;
  for (int i = 0; i < guess.length(); i++) {
    if (guess[i] != secret[i]) {
      stars.push_back('*');
    } else {
      stars.push_back(guess[i]);
    }
  }
  return stars;
}

int main() {
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  srand(time(0));
  string secret = random_word(filename);
  cout << "Initiating modWordle" << endl;
  cout << "Word: " << secret << endl;
  int attempt = 1;
  while (true) {
    string guess;
    cout << "Guess " << attempt << ": ";
    getline(cin, guess);
    if (guess.length() != 4) {
      cout << "The guess needs four letters." << endl;
      continue;
    }
    cout << "Progress: " << progress(secret, guess) << endl;
    if (secret == guess) {
      cout << "You win!! You guessed the word in " << attempt << " attempts." << endl;
      break;
    } else if (attempt == ATTEMPTS) {
      cout << "You lost. The word was " << secret << "." << endl;
      break;
    }
    attempt += 1;
  }
  return 0;
}
