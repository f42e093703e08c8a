#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

string random_word(string filename) {
  string words[20000];
  int n = 0;
  ifstream file(filename.c_str());
  if (file) {
    while (file >> words[n]) {
      n = n + 1;
    }
  } else {
    cout << "Unable to open " + filename + " file.\n";
    cout << "Terminating the program...\n";
    exit(0);
  }
  return words[rand() % n];
}

string progress(string secret, string guess) {
  int pos = 0;
  while (pos < guess.length()) {
    if (guess.at(pos) != secret.at(pos)) {
      guess.at(pos) = '*';
    }
    pos++;
  }
  return guess;
}

bool checkLength(string s) {
  if (s.length() < 4) {
    cout << "Too short, try again\n";
    return false;
  }
  if (s.length() > 4) {
    cout << "Too long, try again\n";
    return false;
  }
  return true;
}

int main() {
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  srand(time(0));
  string answer = random_word(filename), input;
  cout << "Initiating modWordle\n";
  cout << "Word: " << answer << "\n";
  int left = ATTEMPTS;
  while (left > 0) {
    int number = ATTEMPTS - left + 1;
    cout << "Guess " << number << ": ";
    cin >> input;
    if (checkLength(input) == false) continue;
    cout << "Progress: " << progress(answer, input) << "\n";
    if (input == answer) {
      cout << "You win!! You guessed the word in " << number << " attempts.\n";
      break;
    }
    left--;
  }
  if (left == 0) cout << "Game over, you lose. It was " << answer << "\n";
  return 0;
}
