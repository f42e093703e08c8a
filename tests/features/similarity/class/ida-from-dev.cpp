#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ATTEMPTS = 5;

int vowelsIn(string text) {
  int vowels = 0;
  for (char c : text) {
    if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') vowels++;
  }
  return vowels;
}

string random_word(string filename) {
  ifstream data;
  data.open(filename);
  if (!data.good()) {
    cout << "Unable to open " << filename << " file.\nTerminating the program...\n";
    exit(0);
  }
  vector<string> v;
  string s;
  while (data >> s) v.insert(v.begin(), s);
  return v[rand() % v.size()];
}

string ask(int no) {
  while (true) {
    cout << "Guess " << no << ": ";
    string reply;
    if (!getline(cin, reply)) {
      exit(0);
    }
    if (reply.length() == 4) {
      return reply;
    }
    cout << "It must have four letters.\n" << endl;
  }
}

string progress(string secret, string guess) {
  string view(secret.length(), '*');
  for (int i = 0; i != view.length(); ++i) {
    view[i] = secret[i] == guess[i] ? secret[i] : view[i];
  }
  return view;
}

int game(string& word) {
  for (int t = 1; t <= ATTEMPTS; ++t) {
    string now = progress(word, ask(t));
    cout << "Progress: " << now << endl;
    if (now.find('*') == string::npos) {
      return t;
    }
  }
  return -1;
}

int main() {
  cout << "Enter the filename of the word database? ";
  string filename;
  getline(cin, filename);
  srand(time(0));
  string word = random_word(filename);
  cout << "Initiating modWordle" << endl << "Word: " << word << endl;
  int score = game(word);
  if (score < 0) {
    cout << "You lost. It was " << word << "!" << endl;
  } else {
    cout << "You win!! You guessed the word in " << score << " attempts." << endl;
  }
}
