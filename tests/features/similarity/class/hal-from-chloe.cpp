#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

bool okay(string g) {
  if (g.length() > 4) {
    cout << "That has too many letters" << endl;
    return false;
  }
  if (g.length() < 4) {
    cout << "That has too few letters" << endl;
    return false;
  }
  return true;
}

string progress(string secret, string guess) {
  for (int j = 0; j < guess.length(); j++) {
    if (guess.at(j) != secret.at(j)) {
      guess.at(j) = '*';
    }
  }
  return guess;
}

string random_word(string filename) {
  int total = 0;
  string bank[15000];
  ifstream src(filename.c_str());
  if (src) {
    while (src >> bank[total]) {
      total = total + 1;
    }
  } else {
    cout << "Unable to open " + filename + " file.\n";
    cout << "Terminating the program...\n";
    exit(0);
  }
  return bank[rand() % total];
}

int main() {
  srand(time(0));
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  int lives = ATTEMPTS;
  string key = random_word(filename), g;
  cout << "Initiating modWordle" << endl;
  cout << "Word: " << key << endl;
  while (lives > 0) {
    int turn = ATTEMPTS - lives + 1;
    cout << "Guess " << turn << ": ";
    cin >> g;
    if (okay(g) == false) {
      continue;
    }
    cout << "Progress: " << progress(key, g) << endl;
    if (key == g) {
      cout << "You win!! You guessed the word in " << turn << " attempts." << endl;
      break;
    }
    lives -= 1;
  }
  if (lives == 0) {
    cout << "You lose, the answer is " << key << endl;
  }
}
