#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

string random_word(string filename) {
  ifstream myfile(filename);
  vector<string> words;
  string w;
  if (!myfile) {
    cout << "Unable to open " << filename << " file." << endl;
    cout << "Terminating the program..." << endl;
    exit(0);
  }
  while (myfile >> w) {
    words.push_back(w);
  }
  int r = rand() % words.size();
  string picked = words[r];
  return picked;
}

string progress(string secret, string guess) {
  string p = "";
  if (guess[0] == secret[0]) p = p + guess[0]; else p = p + "*";
  if (guess[1] == secret[1]) p = p + guess[1]; else p = p + "*";
  if (guess[2] == secret[2]) p = p + guess[2]; else p = p + "*";
  if (guess[3] == secret[3]) p = p + guess[3]; else p = p + "*";
  return p;
}

int main() {
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  srand(time(0));
  string secret = random_word(filename);
  string guess = "";
  int count = 0;
  cout << "Initiating modWordle" << endl;
  cout << "Word: " << secret << endl;
  do {
    count++;
    cout << "Guess " << count << ": ";
    cin >> guess;
    if (guess.length() != 4) {
      cout << "invalid guess" << endl;
      count--;
    } else {
      string p = progress(secret, guess);
      cout << "Progress: " << p << endl;
    }
  } while (guess != secret && count != ATTEMPTS);
  if (guess == secret) {
    cout << "You win!! You guessed the word in " << count << " attempts." << endl;
  }
  if (guess != secret) {
    cout << "you lose, the word is " << secret << endl;
  }
}
