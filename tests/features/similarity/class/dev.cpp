#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

string random_word(string filename) {
  ifstream in(filename);
  if (!in) {
    cout << "Unable to open " << filename << " file." << endl
         << "Terminating the program..." << endl;
    exit(0);
  }
  string chosen, next;
  for (int seen = 1; in >> next; ++seen)
    if (rand() % seen == 0) chosen = next;
  return chosen;
}

string progress(string secret, string guess) {
  string mask(secret.size(), '*');
  for (size_t k = 0; k != mask.size(); ++k)
    mask[k] = secret[k] == guess[k] ? secret[k] : mask[k];
  return mask;
}

string readGuess(int round) {
  for (;;) {
    cout << "Guess " << round << ": ";
    string line;
    if (!getline(cin, line)) exit(0);
    if (line.size() == 4) return line;
    cout << "Four letters, please." << endl;
  }
}

int playRounds(const string& secret) {
  for (int round = 1; round <= ATTEMPTS; ++round) {
    const string shown = progress(secret, readGuess(round));
    cout << "Progress: " << shown << endl;
    if (shown.find('*') == string::npos) return round;
  }
  return -1;
}

int main() {
  srand(static_cast<unsigned>(time(nullptr)));
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  const string secret = random_word(filename);
  cout << "Initiating modWordle" << endl << "Word: " << secret << endl;
  const int rounds = playRounds(secret);
  if (rounds < 0)
    cout << "You lose! The word was " << secret << "." << endl;
  else
    cout << "You win!! You guessed the word in " << rounds << " attempts." << endl;
}
