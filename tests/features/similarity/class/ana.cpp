#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

string random_word(string filename) {
  ifstream inFile;
  inFile.open(filename);
  if (inFile.fail()) {
    cout << "Unable to open " << filename << " file." << endl;
    cout << "Terminating the program..." << endl;
    exit(0);
  }
  string temp;
  int count = 0;
  while (inFile >> temp) {
    count++;
  }
  inFile.close();
  int pick = rand() % count + 1;
  inFile.open(filename);
  for (int i = 0; i < pick; i++) {
    inFile >> temp;
  }
  inFile.close();
  return temp;
}

string progress(string secret, string guess) {
  string result = "****";
  for (int i = 0; i < 4; i++) {
    if (secret[i] == guess[i]) {
      result[i] = secret[i];
    }
  }
  return result;
}

int main() {
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  srand(time(0));
  string secret = random_word(filename);
  cout << "Initiating modWordle" << endl;
  cout << "Word: " << secret << endl;
  bool won = false;
  int tries = 0;
  string guess;
  while (!won && tries < ATTEMPTS) {
    cout << "Guess " << tries + 1 << ": ";
    cin >> guess;
    if (guess.length() == 4) {
      tries++;
      cout << "Progress: " << progress(secret, guess) << endl;
      if (guess == secret) {
        won = true;
      }
    } else {
      cout << "Please enter a 4 letter word" << endl;
    }
  }
  if (won) {
    cout << "You win!! You guessed the word in " << tries << " attempts." << endl;
  } else {
    cout << "You lost, the word was " << secret << endl;
  }
  return 0;
}
